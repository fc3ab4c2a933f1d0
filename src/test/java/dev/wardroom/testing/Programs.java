package dev.wardroom.testing;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;

/** Finds the installed programs that tests need. */
public final class Programs {
  private Programs() {}

  /**
   * The first program with one of these names. Without one the calling test is skipped, or in CI
   * fails.
   *
   * @param missing what to say then
   * @param variables the environment variables that list the folders to look in
   */
  public static Path require(String missing, List<String> variables, String... names) {
    Optional<Path> found =
        variables.stream()
            .map(variable -> System.getenv().getOrDefault(variable, ""))
            // Debian keeps servers such as nginx off an ordinary user's PATH.
            .map(folders -> folders + File.pathSeparator + "/usr/sbin")
            .flatMap(Pattern.compile(File.pathSeparator)::splitAsStream)
            .filter(folder -> !folder.isEmpty())
            .flatMap(folder -> Stream.of(names).map(name -> Path.of(folder, name).toAbsolutePath()))
            .filter(Files::isExecutable)
            .findFirst();
    if (found.isEmpty() && !"true".equals(System.getenv("CI"))) {
      // Maven's summary counts skipped tests, but does not say why.
      System.err.println("Skipped. " + missing);
      Assumptions.abort(missing);
    }
    return found.orElseThrow(() -> new AssertionError(missing));
  }
}
