package dev.wardroom.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DotEnvTest {
  @TempDir Path folder;

  @Test
  void commentsAndOtherProgramsLinesAreLeftAlone() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(".env"),
            "# WARDROOM_FIRST_ADMIN=Zoë\r\nexport EDITOR=vi\r\n  WARDROOM_GUESTS = false\r\n");
    assertThat(DotEnv.check(file)).containsOnlyKeys("WARDROOM_GUESTS");
  }

  @Test
  void aCommentAfterAValueIsRefusedButAPasswordMayLookLikeOne() throws IOException {
    Path file =
        Files.writeString(
            folder.resolve(".env"),
            "QUARKUS_DATASOURCE_PASSWORD=we are #1\nWARDROOM_DATA_DIR=/srv/data  # the big disk\n");
    assertThatThrownBy(() -> DotEnv.check(file))
        .hasMessageStartingWith("line 2 of " + file + " has a comment after its value.");
  }

  @ParameterizedTest
  @CsvSource({"'export ', UTF-8", "\uFEFF, UTF-8", "\uFEFF, UTF-16LE", "'', UTF-16BE"})
  void aSettingThatWouldBeIgnoredIsRefused(String before, Charset charset) throws IOException {
    Path file =
        Files.writeString(folder.resolve(".env"), before + "WARDROOM_GUESTS=false\n", charset);
    assertThatThrownBy(() -> DotEnv.check(file))
        .hasMessageStartingWith("line 1 of " + file + " must start with WARDROOM_GUESTS.");
  }
}
