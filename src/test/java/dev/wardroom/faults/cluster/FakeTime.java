package dev.wardroom.faults.cluster;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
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
    return LIBRARIES
        .map(folder -> environment(folder.resolve("libfaketimeMT.so.1"), 1))
        .orElse(Map.of());
  }

  /** The environment of processes with one thread, which read the offset once in each second. */
  Map<String, String> forPostgres() throws IOException {
    return LIBRARIES.isEmpty()
        ? Map.of()
        : environment(withoutEpollWait(LIBRARIES.get().resolve("libfaketime.so.1")), 0);
  }

  /**
   * A copy of the library in which that function has another name, so that it is not intercepted.
   * The library gives the real time to a signal handler that runs during it, and PostgreSQL checks
   * its timeouts in one. With its clock ahead it would never time out a lock or find a deadlock.
   */
  private Path withoutEpollWait(Path library) throws IOException {
    Path copy = file.resolveSibling("libfaketime-postgres.so");
    if (!Files.exists(copy)) {
      String bytes = Files.readString(library, StandardCharsets.ISO_8859_1);
      Files.writeString(
          copy, bytes.replace("epoll_wait\0", "epoll_none\0"), StandardCharsets.ISO_8859_1);
    }
    return copy;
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

  private Map<String, String> environment(Path library, int cacheSeconds) {
    return Map.ofEntries(
        Map.entry("LD_PRELOAD", library.toString()),
        Map.entry("FAKETIME_TIMESTAMP_FILE", file.toString()),
        Map.entry("FAKETIME_CACHE_DURATION", Integer.toString(cacheSeconds)),
        Map.entry("FAKETIME_DONT_FAKE_MONOTONIC", "1"),
        // With this workaround on, every timed wait in a JVM returns at once.
        Map.entry("FAKETIME_FORCE_MONOTONIC_FIX", "0"),
        Map.entry("NO_FAKE_STAT", "1"));
  }
}
