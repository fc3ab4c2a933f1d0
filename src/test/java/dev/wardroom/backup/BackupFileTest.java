package dev.wardroom.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.platform.Json;
import dev.wardroom.platform.database.Release;
import dev.wardroom.platform.database.Schema;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupFileTest {
  private static final String ROWS = "a\tAnn\nb\tBob\n";
  private static final Manifest.Table PLAYERS =
      new Manifest.Table("player", List.of("id", "name"), 2, DigestUtils.sha256Hex(ROWS));
  private static final Manifest MANIFEST =
      new Manifest(Manifest.FORMAT, new Release("0.0.1", 1), 0, List.of(PLAYERS), List.of());

  @TempDir Path folder;
  private Path whole;

  @BeforeEach
  void writeBackup() throws IOException {
    Map<String, String> entries = new LinkedHashMap<>();
    entries.put("wardroom-backup/player.tsv", ROWS);
    entries.put("wardroom-backup/manifest.json", Json.write(MANIFEST));
    whole = Zips.write(folder.resolve("whole.zip"), entries);
  }

  @Test
  void aWholeFileFromAnEarlierReleaseOpens() throws IOException {
    assertThat(open(whole).summary())
        .isEqualTo("2 players and 0 games as of 1970-01-01T00:00:00Z, from Wardroom 0.0.1");
  }

  @Test
  void aFileCutShortAnywhereIsRefused() throws IOException {
    byte[] bytes = Files.readAllBytes(whole);
    for (int length = 0; length < bytes.length; length++) {
      // Before that, not even the first entry's folder is left.
      assertRefused(
          file(Arrays.copyOf(bytes, length)), length < 46 ? "is not a file that" : "cut short");
    }
  }

  @Test
  void noChangedByteGetsThroughToTheData() throws IOException {
    byte[] bytes = Files.readAllBytes(whole);
    int refused = 0;
    for (int index = 0; index < bytes.length; index++) {
      byte[] changed = bytes.clone();
      changed[index] ^= 0x10;
      try (BackupFile file = BackupFile.open(file(changed), "it")) {
        assertThat(file.manifest()).isEqualTo(MANIFEST);
        assertThat(file.rowsOf(PLAYERS)).hasBinaryContent(ROWS.getBytes(StandardCharsets.UTF_8));
      } catch (BackupException e) {
        refused++;
      }
    }
    // The others are in fields that nothing reads, such as dates.
    assertThat(refused).isGreaterThan(bytes.length / 2);
  }

  @Test
  void anEditedOrMissingPartIsNamed() throws IOException {
    Map<String, String> entries = Zips.read(whole);
    entries.put("wardroom-backup/player.tsv", ROWS.replace("Bob", "Rob"));
    assertRefused(Zips.write(folder.resolve("a"), entries), "table player does not match");
    entries.remove("wardroom-backup/player.tsv");
    assertRefused(Zips.write(folder.resolve("b"), entries), "has no wardroom-backup/player.tsv");
    assertRefused(Zips.edited(whole, manifest -> manifest.remove("tables")), "damaged");
  }

  @Test
  void otherFilesAreNotTakenForBackups() throws IOException {
    assertRefused(
        file("-- PostgreSQL database dump".getBytes(StandardCharsets.UTF_8)), "is not a file that");
    assertRefused(
        Zips.write(folder.resolve("other.zip"), Map.of("manifest.json", "{}")),
        "is not a file that");
  }

  @Test
  void aNewerFormatSchemaOrVersionIsRefused() throws IOException {
    assertRefused(
        Zips.edited(whole, manifest -> manifest.removeAll().put("format", 2)),
        "newer Wardroom (backup format 2");
    assertRefused(
        Zips.edited(
            whole, manifest -> manifest.withObject("/release").put("schema", Schema.latest() + 1)),
        "newer Wardroom (0.0.1 with schema " + (Schema.latest() + 1));
    assertRefused(
        Zips.edited(whole, manifest -> manifest.withObject("/release").put("version", "100.0.0")),
        "newer Wardroom (100.0.0");
  }

  private Path file(byte[] bytes) throws IOException {
    return Files.write(Files.createTempFile(folder, "changed", ".zip"), bytes);
  }

  private static Manifest open(Path path) throws IOException {
    try (BackupFile file = BackupFile.open(path, "it")) {
      file.checkNotNewer();
      return file.manifest();
    }
  }

  private static void assertRefused(Path file, String reason) {
    assertThatThrownBy(() -> open(file))
        .isInstanceOf(BackupException.class)
        .hasMessageContaining(reason);
  }
}
