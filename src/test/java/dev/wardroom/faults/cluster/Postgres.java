package dev.wardroom.faults.cluster;

import dev.wardroom.platform.Ids;
import dev.wardroom.testing.Ports;
import dev.wardroom.testing.TestDatabase;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.tukaani.xz.XZInputStream;

/** A PostgreSQL that belongs to no node, so that nothing but the run starts or stops it. */
public final class Postgres {
  private static final List<String> SETTINGS =
      List.of(
          "--listen_addresses=127.0.0.1",
          "--unix_socket_directories=",
          "--fsync=on",
          "--synchronous_commit=on",
          // A frozen node keeps its connections while the others open more.
          "--max_connections=200",
          // So that a crash leaves nothing outside the folder.
          "--dynamic_shared_memory_type=mmap");

  private final TestDatabase access = new TestDatabase(Ports.free(), Ids.next());
  private final Path folder;
  private volatile Process postmaster;
  private boolean stopped;

  Postgres(Path folder) {
    this.folder = folder;
  }

  /** The way in that passes no relay. */
  public TestDatabase access() {
    return access;
  }

  void create() throws IOException {
    unpack(folder.resolve("programs"));
    Files.writeString(folder.resolve("password"), access.password());
    Process initdb =
        launch(
            "initdb",
            List.of(
                "--username=" + TestDatabase.USER,
                "--pwfile=password",
                "--auth=password",
                "--encoding=UTF8",
                "--locale=C",
                "--data-checksums",
                "--no-sync"));
    if (initdb.onExit().join().exitValue() != 0) {
      throw new IOException("initdb failed: " + log());
    }
  }

  /** Returns once it has recovered and takes connections. */
  public void start() {
    List<String> arguments = new ArrayList<>(SETTINGS);
    arguments.add("--port=" + access.port());
    Wait.until(
        "PostgreSQL takes connections",
        Duration.ofMillis(50),
        () -> {
          launchUnlessRunning(arguments);
          return answers();
        });
  }

  /** Kills all of its processes at once, and returns how many there were. */
  public int crash() throws IOException {
    // Stopped first, or it would start new processes, and tell the others to end in good order.
    signal("-STOP");
    List<ProcessHandle> children = postmaster.descendants().toList();
    children.forEach(ProcessHandle::destroyForcibly);
    postmaster.destroyForcibly().onExit().join();
    return children.size() + 1;
  }

  synchronized void stop() throws IOException {
    stopped = true;
    if (postmaster != null && postmaster.isAlive()) {
      signal("-QUIT");
      signal("-CONT");
      postmaster.onExit().join();
    }
  }

  String log() throws IOException {
    Path log = folder.resolve("postgres.log");
    return Files.exists(log) ? Files.readString(log) : "";
  }

  /** It gives up while a process that was just killed still holds its shared memory. */
  private synchronized void launchUnlessRunning(List<String> arguments) throws IOException {
    if (stopped) {
      throw new IllegalStateException("the run has been interrupted");
    }
    if (postmaster == null || !postmaster.isAlive()) {
      postmaster = launch("postgres", arguments);
    }
  }

  private boolean answers() {
    try {
      access.connect().close();
      return true;
    } catch (SQLException notYet) {
      return false;
    }
  }

  private void signal(String name) throws IOException {
    new ProcessBuilder("sh", "-c", "kill " + name + " " + postmaster.pid()).start().onExit().join();
  }

  private Process launch(String program, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    if ("root".equals(System.getProperty("user.name"))) {
      // PostgreSQL refuses to run as root. In a user namespace of its own it is nobody.
      command.addAll(List.of("unshare", "--user"));
    }
    command.addAll(List.of(folder.resolve("programs/bin/" + program).toString(), "-D", "postgres"));
    command.addAll(arguments);
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(
                ProcessBuilder.Redirect.appendTo(folder.resolve("postgres.log").toFile()));
    builder.environment().keySet().removeIf(name -> name.startsWith("PG"));
    builder.environment().put("LC_ALL", "C");
    return builder.start();
  }

  private static void unpack(Path target) throws IOException {
    boolean mac = System.getProperty("os.name").toLowerCase(Locale.ROOT).startsWith("mac");
    boolean arm = System.getProperty("os.arch").equals("aarch64");
    String name =
        "/postgres-" + (mac ? "darwin" : "linux") + (arm ? "-arm_64" : "-x86_64") + ".txz";
    try (InputStream archive = Postgres.class.getResourceAsStream(name);
        var tar = new TarArchiveInputStream(new XZInputStream(new BufferedInputStream(archive)))) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        Path path = entry.resolveIn(target);
        Files.createDirectories(entry.isDirectory() ? path : path.getParent());
        if (entry.isSymbolicLink()) {
          Files.createSymbolicLink(path, Path.of(entry.getLinkName()));
        } else if (!entry.isDirectory()) {
          Files.copy(tar, path);
          path.toFile().setExecutable(true, false);
        }
      }
    }
  }
}
