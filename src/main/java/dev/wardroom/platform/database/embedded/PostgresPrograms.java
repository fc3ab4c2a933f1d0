package dev.wardroom.platform.database.embedded;

import static java.util.Objects.requireNonNull;

import dev.wardroom.platform.error.StartupFailure;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.net.URL;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** PostgreSQL's own programs, unpacked from the class path into the data folder. */
final class PostgresPrograms {
  private static final Duration TIMEOUT = Duration.ofMinutes(6);
  private static final int OWNER_MAY_EXECUTE = 0100;

  private final Path home;
  private final Path workFolder;

  PostgresPrograms(Path home, Path workFolder) {
    this.home = home;
    this.workFolder = workFolder;
  }

  static PostgresPrograms in(DataFolder folder) throws IOException {
    checkOwner(folder.root());
    String platform = platform();
    URL archive =
        PostgresPrograms.class.getClassLoader().getResource("postgres-" + platform + ".txz");
    if (archive == null) {
      throw StartupFailure.because(
          "this build has no embedded PostgreSQL for "
              + platform
              + ". Use the archive for this system, or set QUARKUS_DATASOURCE_JDBC_URL.");
    }
    // The archive's size identifies the PostgreSQL build, so an upgrade unpacks into a new folder.
    String name = "programs-" + platform + "-" + archive.openConnection().getContentLengthLong();
    return new PostgresPrograms(
        folder.ensure(name, temporary -> unpack(archive, temporary)), folder.root());
  }

  /**
   * Refuses to run as root in another user's folder, which would leave files that its owner cannot
   * replace.
   */
  private static void checkOwner(Path root) throws IOException {
    Path cluster = root.resolve(DataFolder.CLUSTER);
    if (isRoot() && Files.exists(cluster)) {
      String owner = Files.getOwner(cluster).getName();
      if (!owner.equals("root")) {
        throw StartupFailure.because(
            "the data in %s belongs to the user %s. Run Wardroom as that user."
                .formatted(root, owner));
      }
    }
  }

  private static String platform() {
    String os = System.getProperty("os.name").toLowerCase(Locale.ROOT);
    String arch = System.getProperty("os.arch");
    return (os.startsWith("mac") ? "darwin" : os.startsWith("windows") ? "windows" : os)
        + "-"
        + (arch.equals("amd64") ? "x86_64" : arch.equals("aarch64") ? "arm_64" : arch);
  }

  private static void unpack(URL archive, Path target) throws IOException {
    try (var tar =
        new TarArchiveInputStream(
            new XZInputStream(new BufferedInputStream(archive.openStream())))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Path path = entry.resolveIn(target);
        Files.createDirectories(entry.isDirectory() ? path : requireNonNull(path.getParent()));
        if (entry.isSymbolicLink()) {
          Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
        } else if (!entry.isDirectory()) {
          Files.copy(tar, path);
          path.toFile().setExecutable((entry.getMode() & OWNER_MAY_EXECUTE) != 0, false);
        }
      }
    }
  }

  /** Runs a program to its end. If it fails, the exception holds what it printed. */
  void run(String program, String... arguments) throws IOException {
    List<String> command = new ArrayList<>();
    if (isRoot()) {
      // PostgreSQL refuses to run as root. In a new user namespace it runs as the user "nobody".
      command.addAll(List.of("unshare", "--user"));
    }
    Path file = home.resolve("bin").resolve(program);
    command.add(file.toString());
    command.addAll(List.of(arguments));
    Path output = workFolder.resolve(program + ".log");
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(workFolder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(output.toFile());
    builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
    builder.environment().put("LC_ALL", "C");
    // The log file is created first, so that an unwritable folder is not reported as a program that
    // cannot run.
    Files.write(output, new byte[0]);
    if (exitCode(start(builder, file)) != 0) {
      String printed = new String(Files.readAllBytes(output), StandardCharsets.UTF_8).strip();
      Optional<String> advice = LaunchDiagnosis.of(file, printed);
      if (advice.isPresent()) {
        throw new CannotRun(advice.get());
      }
      throw printed.startsWith("unshare")
          ? notAsRoot(printed)
          : new ProgramFailed(program + " failed: " + printed);
    }
    Files.deleteIfExists(output);
  }

  private static Process start(ProcessBuilder builder, Path program) throws CannotRun {
    try {
      return builder.start();
    } catch (IOException e) {
      String reason = String.valueOf(e.getMessage());
      throw isRoot()
          ? notAsRoot(reason)
          : new CannotRun(LaunchDiagnosis.of(program, reason).orElse(reason));
    }
  }

  private static CannotRun notAsRoot(String reason) {
    return new CannotRun(
        "PostgreSQL cannot run as root here (" + reason + "). Run Wardroom as an ordinary user");
  }

  private static int exitCode(Process process) throws IOException {
    try {
      if (process.waitFor(TIMEOUT.toSeconds(), TimeUnit.SECONDS)) {
        return process.exitValue();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    process.destroy();
    throw new ProgramFailed("PostgreSQL did not answer in time");
  }

  private static boolean isRoot() {
    return platform().startsWith("linux") && "root".equals(System.getProperty("user.name"));
  }

  /** The system would not run a program. The message says why, and what to do. */
  static final class CannotRun extends IOException {
    private static final long serialVersionUID = 1;

    CannotRun(String message) {
      super(message);
    }
  }

  /** A program ran, and reported a failure. */
  static final class ProgramFailed extends IOException {
    private static final long serialVersionUID = 1;

    ProgramFailed(String message) {
      super(message);
    }
  }
}
