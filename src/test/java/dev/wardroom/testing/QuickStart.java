package dev.wardroom.testing;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/**
 * JVM options for the packaged jar. Starting JVMs and hashing passwords is much of the tests' work.
 * The archive's and the image's tests start them as a host would.
 */
final class QuickStart {
  static final Path BUILD = Path.of("target", "quarkus-app").toAbsolutePath();

  private static final Path CLASSES = Path.of("target", "server-classes.jsa").toAbsolutePath();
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

  private static boolean isStale() throws IOException {
    return !Files.exists(CLASSES)
        || Files.getLastModifiedTime(CLASSES)
                .compareTo(Files.getLastModifiedTime(BUILD.resolve("quarkus-run.jar")))
            < 0;
  }

  private static void record() {
    try (ServerProcess server =
        new ServerProcess().from(BUILD, with("-XX:ArchiveClassesAtExit=" + CLASSES))) {
      Api api = server.start().api();
      try (TestSocket player = api.connect(api.account())) {
        player.ok("lobby.join");
        player.ok("game.open", "level", "density");
      }
    }
  }

  private static List<String> with(String flag) {
    return Stream.concat(FLAGS.stream(), Stream.of(flag)).toList();
  }
}
