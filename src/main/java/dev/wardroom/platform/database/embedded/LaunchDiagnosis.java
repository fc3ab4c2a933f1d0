package dev.wardroom.platform.database.embedded;

import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns the system's reason for not running one of PostgreSQL's programs into advice. */
final class LaunchDiagnosis {
  private static final String OR_EXTERNAL =
      ", or set QUARKUS_DATASOURCE_JDBC_URL to a PostgreSQL of your own.";

  /**
   * Matches a failed exec as Java reports it (with an errno) or as {@code unshare} does (in words).
   */
  private static final Pattern NOT_EXECUTED =
      Pattern.compile(
          "(?s)^Cannot run program.*error[=:] ?(\\d+)"
              + "|^unshare: (?:failed to|can't) execute .*: ([^:]+)$");

  private static final Pattern MUSL_LOADER =
      Pattern.compile("Error relocating |Error loading shared library ");
  private static final Pattern MISSING_LIBRARY =
      Pattern.compile(
          "error while loading shared libraries: ([^:\\s]+)|Library not loaded: (\\S+)");
  private static final Pattern OLD_LIBRARY = Pattern.compile("version [`']([\\w.]+)' not found");

  private LaunchDiagnosis() {}

  /**
   * Returns advice, or empty if {@code report}, the error output, shows that the program did run.
   */
  static Optional<String> of(Path program, String report) {
    Matcher refusal = NOT_EXECUTED.matcher(report);
    String error =
        !refusal.find() ? "" : refusal.group(1) == null ? refusal.group(2) : refusal.group(1);
    if (error.matches("1|13|Permission denied|Operation not permitted")
        || report.contains("failed to map segment")) {
      return Optional.of(
          ("The system does not allow %s to run. Its disk is probably mounted with noexec, or a copy"
                      + " has lost the right to execute. Set WARDROOM_DATA_DIR to a folder where"
                      + " programs may run, delete the folder %s to have it unpacked again")
                  .formatted(program, home(program))
              + OR_EXTERNAL);
    }
    if (error.matches("2|No such file or directory") && !program.toFile().exists()) {
      return Optional.of(
          "%s is missing. Delete the folder %s, which holds no data, to have it unpacked again."
              .formatted(program, home(program)));
    }
    if (error.matches("2|No such file or directory") || MUSL_LOADER.matcher(report).find()) {
      return Optional.of(
          "PostgreSQL's programs need glibc, and this system lacks it or its loader, as Alpine (musl)"
              + " and NixOS do. Use a system with glibc, such as Debian"
              + OR_EXTERNAL);
    }
    if (error.matches("8|86|Exec format error")) {
      return Optional.of(
          "%s is not made for this processor. Use the archive for this system".formatted(program)
              + OR_EXTERNAL);
    }
    Matcher library = MISSING_LIBRARY.matcher(report);
    if (library.find()) {
      return Optional.of(
          ("PostgreSQL's programs need the library %s, which cannot be loaded. Install the package"
                      + " that has it, delete the folder %s to have it unpacked again")
                  .formatted(library.group(library.group(1) == null ? 2 : 1), home(program))
              + OR_EXTERNAL);
    }
    Matcher version = OLD_LIBRARY.matcher(report);
    if (version.find()) {
      return Optional.of(
          "PostgreSQL's programs need %s, which is newer than this system's. Upgrade the system"
                  .formatted(version.group(1))
              + OR_EXTERNAL);
    }
    return error.isEmpty()
        ? Optional.empty()
        : Optional.of("%s cannot be run (%s). Mend that".formatted(program, report) + OR_EXTERNAL);
  }

  private static Path home(Path program) {
    return program.resolve("../..").normalize();
  }
}
