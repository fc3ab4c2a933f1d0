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
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.io.FileUtils;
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

  private static final long PAUSE_FROM_MS = 800;

  private final List<String> settings = new ArrayList<>(SETTINGS);
  private final TestDatabase access;
  private final Path folder;
  private final Path data;
  private SmallDisk disk;
  private FakeTime time;
  private volatile Process postmaster;
  private boolean stopped;

  Postgres(Path folder) {
    this(folder, Ids.next());
  }

  private Postgres(Path folder, String password) {
    this.folder = folder;
    this.access = new TestDatabase(Ports.free(), password);
    this.data = folder.resolve("postgres-" + access.port());
    set("port", Integer.toString(access.port()));
  }

  /** Another server with the same programs, password, disk and clock. It has no data yet. */
  Postgres sibling() {
    Postgres sibling = new Postgres(folder, access.password());
    sibling.disk = disk;
    sibling.time = time;
    return sibling;
  }

  /** Before {@link #create}. The WAL stays on the real disk, so a commit still waits for that. */
  void keepTablesOn(SmallDisk disk) {
    this.disk = disk;
  }

  /** Before {@link #start}. */
  void letClockJump() throws IOException {
    time = new FakeTime(folder.resolve("clock-postgres"));
  }

  /** For the next start. */
  void set(String name, String value) {
    settings.add("--" + name + "=" + value);
  }

  Path data() {
    return data;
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
    moveTablesToDisk();
  }

  void moveTablesToDisk() throws IOException {
    if (disk != null) {
      FileUtils.moveDirectory(data.resolve("base").toFile(), tablesOnDisk().toFile());
      Files.createSymbolicLink(data.resolve("base"), tablesOnDisk());
    }
  }

  private Path tablesOnDisk() {
    return disk.folder().resolve(data.getFileName());
  }

  /** Returns once it has recovered and takes connections. */
  public void start() {
    Wait.until(
        "PostgreSQL takes connections",
        Duration.ofMillis(50),
        () -> {
          launchUnlessRunning();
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
    FakeTime.tidyAfter(postmaster.pid());
    return children.size() + 1;
  }

  /**
   * Moves the time of day, and returns how far off it now is. Each process reads the offset once in
   * each second. So that they all jump together, they stand still until the next second begins.
   */
  public Duration jumpClock(Duration by) throws IOException, InterruptedException {
    Thread.sleep(Math.floorMod(PAUSE_FROM_MS - System.currentTimeMillis(), 1000));
    signal("-STOP");
    List<Long> children = postmaster.descendants().map(ProcessHandle::pid).toList();
    try {
      signal("-STOP", children);
      time.add(by);
      Thread.sleep(1020 - System.currentTimeMillis() % 1000);
    } finally {
      signal("-CONT", children);
      signal("-CONT");
    }
    long seconds = Long.parseLong(access.run("select extract(epoch from now())::bigint").get(0));
    long off = seconds - System.currentTimeMillis() / 1000;
    if (Math.abs(off - time.offset().toSeconds()) > Math.abs(by.toSeconds()) / 2) {
      throw new IllegalStateException(
          "PostgreSQL's clock is " + off + " s off, not " + time.offset());
    }
    return time.offset();
  }

  List<Long> processIds() {
    return Stream.concat(Stream.of(postmaster.toHandle()), postmaster.descendants())
        .map(ProcessHandle::pid)
        .toList();
  }

  /** Ends it, and deletes its data. */
  public void discard() throws IOException {
    stop();
    FileUtils.deleteDirectory(data.toFile());
    if (disk != null) {
      FileUtils.deleteDirectory(tablesOnDisk().toFile());
    }
  }

  synchronized void stop() throws IOException {
    stopped = true;
    if (postmaster != null && postmaster.isAlive()) {
      signal("-QUIT");
      signal("-CONT");
      signal("-CONT", postmaster.descendants().map(ProcessHandle::pid).toList());
      postmaster.onExit().join();
      FakeTime.tidyAfter(postmaster.pid());
    }
  }

  String log() throws IOException {
    Path log = folder.resolve("postgres.log");
    return Files.exists(log) ? Files.readString(log) : "";
  }

  /** It gives up while a process that was just killed still holds its shared memory. */
  private synchronized void launchUnlessRunning() throws IOException {
    if (stopped) {
      throw new IllegalStateException("the run has been interrupted");
    }
    if (postmaster == null || !postmaster.isAlive()) {
      postmaster = launch("postgres", settings);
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
    signal(name, List.of(postmaster.pid()));
  }

  static void signal(String name, List<Long> pids) throws IOException {
    String targets = pids.stream().map(String::valueOf).collect(Collectors.joining(" "));
    new ProcessBuilder("sh", "-c", "kill " + name + " " + targets).start().onExit().join();
  }

  private Process launch(String program, List<String> arguments) throws IOException {
    List<String> command = new ArrayList<>();
    if ("root".equals(System.getProperty("user.name"))) {
      // PostgreSQL refuses to run as root. In a user namespace of its own it is nobody.
      command.addAll(List.of("unshare", "--user"));
    }
    if (time != null && program.equals("postgres")) {
      command.add("env");
      time.forPostgres().forEach((name, value) -> command.add(name + "=" + value));
    }
    command.addAll(
        List.of(folder.resolve("programs/bin/" + program).toString(), "-D", data.toString()));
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
