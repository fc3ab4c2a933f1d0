package dev.wardroom.testing;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/**
 * JVM options for the packaged jar. Starting JVMs and hashing passwords is much of the tests' work.
 * The archive's and the image's tests start them as a host would.
 */
final class QuickStart {
  static final Path BUILD = Path.of("target", "quarkus-app").toAbsolutePath();

  private static final Path CLASSES = Path.of("target", "server-classes.jsa").toAbsolutePath();
  private static final Path POSTGRES = Path.of("target", "postgres-programs").toAbsolutePath();
  private static final List<String> FLAGS =
      List.of(
          "-Xmx256m",
          "-XX:TieredStopAtLevel=1",
          "-XX:+UseSerialGC",
          "-XX:+UnlockDiagnosticVMOptions",
          "-XX:-BytecodeVerificationRemote",
          "-Xlog:cds*=off",
          "-Dtesting.password-memory-kib=256");

  private QuickStart() {}

  /**
   * The slow tests also share an archive of the server's classes, which saves a quarter of each
   * start. Recording it costs two starts.
   */
  static synchronized List<String> options() {
    if (!Boolean.getBoolean("it.share-classes")) {
      return FLAGS;
    }
    // The first of the tests' JVMs records it, and the others wait.
    try (FileChannel lock = FileChannel.open(Path.of(CLASSES + ".lock"), CREATE, WRITE)) {
      lock.lock();
      if (isStale()) {
        record();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return with("-XX:SharedArchiveFile=" + CLASSES);
  }

  /** Spares a slow test's server the seconds that it takes to unpack PostgreSQL. */
  static void unpackPostgresInto(Path dataDir) {
    if (Boolean.getBoolean("it.share-classes") && !Files.exists(dataDir)) {
      options();
      copy(POSTGRES, dataDir);
    }
  }

  private static void copy(Path from, Path to) {
    try {
      Process copying = new ProcessBuilder("cp", "-RPp", from.toString(), to.toString()).start();
      assertThat(copying.onExit().join().exitValue()).as("cp %s %s", from, to).isZero();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static void keepPostgresOf(Path dataDir) throws IOException {
    FileUtils.deleteDirectory(POSTGRES.toFile());
    Files.createDirectory(POSTGRES);
    try (DirectoryStream<Path> unpacked = Files.newDirectoryStream(dataDir, "programs-*")) {
      unpacked.forEach(programs -> copy(programs, POSTGRES));
    }
  }

  private static boolean isStale() throws IOException {
    return !Files.exists(CLASSES)
        || Files.getLastModifiedTime(CLASSES)
                .compareTo(Files.getLastModifiedTime(BUILD.resolve("quarkus-run.jar")))
            < 0;
  }

  private static void record() throws IOException {
    try (ServerProcess server =
        new ServerProcess().from(BUILD, with("-XX:ArchiveClassesAtExit=" + CLASSES))) {
      Api api = server.start().api();
      try (TestSocket player = api.connect(api.account())) {
        player.ok("lobby.join");
        player.ok("game.open", "level", "density");
      }
      keepPostgresOf(server.dataDir());
    }
  }

  private static List<String> with(String flag) {
    return Stream.concat(FLAGS.stream(), Stream.of(flag)).toList();
  }
}
