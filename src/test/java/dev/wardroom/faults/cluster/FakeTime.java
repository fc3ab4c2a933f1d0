package dev.wardroom.faults.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;

/** An offset that libfaketime adds to the time of day of running processes. Uptime stays true. */
final class FakeTime {
  private static final Optional<Path> LIBRARIES =
      Stream.ofNullable(new File("/usr/lib").listFiles())
          .flatMap(Stream::of)
          .map(folder -> folder.toPath().resolve("faketime"))
          .filter(folder -> Files.exists(folder.resolve("libfaketimeMT.so.1")))
          .findFirst();

  private final Path file;
  private Duration offset = Duration.ZERO;

  FakeTime(Path file) throws IOException {
    this.file = file;
    add(Duration.ZERO);
  }

  static boolean isInstalled() {
    return LIBRARIES.isPresent();
  }

  /**
   * libfaketime leaves these behind when it is killed, and then fails in a process with that id.
   */
  static void tidyAfter(long pid) {
    for (String name : List.of("faketime_shm_", "sem.faketime_sem_")) {
      FileUtils.deleteQuietly(new File("/dev/shm", name + pid));
    }
  }

  /** The environment of a JVM, which reads the offset every other second. */
  Map<String, String> forJvm() {
    return environment("libfaketimeMT.so.1", 1);
  }

  /** The environment of processes with one thread, which read the offset once in each second. */
  Map<String, String> forPostgres() {
    return environment("libfaketime.so.1", 0);
  }

  Duration offset() {
    return offset;
  }

  /** The file is replaced in one step, so that no process reads half of it. */
  void add(Duration jump) throws IOException {
    offset = offset.plus(jump);
    Path draft = file.resolveSibling(file.getFileName() + ".new");
    Files.writeString(draft, String.format(Locale.ROOT, "%+d\n", offset.toSeconds()));
    Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
  }

  private Map<String, String> environment(String library, int cacheSeconds) {
    if (LIBRARIES.isEmpty()) {
      return Map.of();
    }
    return Map.ofEntries(
        Map.entry("LD_PRELOAD", LIBRARIES.get().resolve(library).toString()),
        Map.entry("FAKETIME_TIMESTAMP_FILE", file.toString()),
        Map.entry("FAKETIME_CACHE_DURATION", Integer.toString(cacheSeconds)),
        Map.entry("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        // With this workaround on, every timed wait in a JVM returns at once.
        Map.entry("FAKETIME_FORCE_MONOTONIC_FIX", "0"),
        Map.entry("NO_FAKE_STAT", "1"));
  }
}
