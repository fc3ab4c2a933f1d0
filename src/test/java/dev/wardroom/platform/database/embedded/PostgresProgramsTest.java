package dev.wardroom.platform.database.embedded;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@EnabledOnOs(OS.LINUX)
class PostgresProgramsTest {
  @TempDir Path folder;

  private Path initdb(String script, boolean executable) throws IOException {
    Path file = Files.createDirectories(folder.resolve("bin")).resolve("initdb");
    Files.writeString(file, script).toFile().setExecutable(executable, false);
    return file;
  }

  private void assertCannotRun(String... advice) {
    assertThatThrownBy(() -> new PostgresPrograms(folder, folder).run("initdb"))
        .isInstanceOf(PostgresPrograms.CannotRun.class)
        .hasMessageContainingAll(advice);
  }

  /** The kernel gives the same error for a missing interpreter as for a missing loader. */
  @Test
  void aMissingLoaderIsBlamedOnTheSystemsCLibrary() throws IOException {
    initdb("#!/no/such/loader\n", true);

    assertCannotRun("need glibc", "Alpine", "QUARKUS_DATASOURCE_JDBC_URL");
  }

  @Test
  void aProgramThatMayNotRunIsBlamedOnTheMount() throws IOException {
    initdb("#!/bin/sh\n", false);

    assertCannotRun("noexec", "WARDROOM_DATA_DIR");
  }

  @Test
  void aMissingProgramCanBeUnpackedAgain() {
    assertCannotRun("initdb is missing", "Delete the folder " + folder);
  }

  @Test
  void aFailureOfTheProgramsOwnIsPassedOn() throws IOException {
    initdb("#!/bin/sh\necho 'could not open x: Permission denied'; exit 1\n", true);

    assertThatThrownBy(() -> new PostgresPrograms(folder, folder).run("initdb"))
        .hasMessage("initdb failed: could not open x: Permission denied");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '~',
      textBlock =
          """
          initdb: error while loading shared libraries: libz.so.1: cannot open shared object file | the library libz.so.1
          initdb: /lib/libc.so.6: version `GLIBC_2.34' not found (required by initdb)             | need GLIBC_2.34
          Error relocating /data/bin/initdb: __strdup: symbol not found                           | need glibc
          unshare: can't execute '/data/bin/initdb': No such file or directory                    | need glibc
          Cannot run program "initdb" (in directory "/data"): error=2, No such file or directory  | need glibc
          Cannot run program "initdb": Exec failed, error: 13 (Permission denied)                 | noexec
          Cannot run program "initdb": error=86, Bad CPU type in executable                       | this processor
          """)
  void otherSystemsWordsAreUnderstood(String report, String advice) throws IOException {
    assertThat(LaunchDiagnosis.of(initdb("", true), report).orElseThrow()).contains(advice);
  }
}
