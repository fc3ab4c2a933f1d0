package dev.wardroom.faults.cluster;

import dev.wardroom.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A streaming replica of a running PostgreSQL, made from a base backup. */
public final class Replica {
  private static final String TABLES = "base";
  private static final Duration LOOK_EVERY = Duration.ofMillis(100);

  /** Folders whose content belongs to the running primary, and is not part of a backup. */
  private static final Set<String> LEFT_EMPTY =
      Set.of("pg_wal", "pg_replslot", "pg_dynshmem", "pg_notify", "pg_subtrans", "pg_stat_tmp");

  private final Postgres primary;
  private final Postgres standby;

  Replica(Postgres primary, Postgres standby) {
    this.primary = primary;
    this.standby = standby;
  }

  /** The server, which is read-only until it is promoted. */
  public Postgres postgres() {
    return standby;
  }

  /** Returns once it has all that the primary had when it began to stream. */
  void start() throws IOException, SQLException {
    backUp();
    Files.createFile(standby.data().resolve("standby.signal"));
    standby.set("primary_slot_name", "replica");
    standby.set(
        "primary_conninfo",
        "host=127.0.0.1 port=%d user=%s password=%s"
            .formatted(primary.access().port(), TestDatabase.USER, primary.access().password()));
    standby.start();
    catchUp();
  }

  /** From its return on, the primary confirms no commit that the replica lacks. */
  public void makeSynchronous() {
    primary.access().run("alter system set synchronous_standby_names = '*'");
    primary.access().run("select pg_reload_conf()");
    await(
        "the replica is synchronous",
        primary,
        "select 1 from pg_stat_replication where sync_state = 'sync'");
    // The checkpointer is what tells the sessions to wait, and it reads its settings before this.
    primary.access().run("checkpoint");
    catchUp();
  }

  /** Stops the process that feeds it, so that it gets nothing more before the primary's end. */
  public void fallBehind() throws IOException {
    catchUp();
    List<String> senders = primary.access().run("select pid from pg_stat_replication");
    Postgres.signal("-STOP", senders.stream().map(Long::valueOf).toList());
  }

  /** For after the primary's end: returns once queries see all that the replica has received. */
  public void finishReplay() {
    await(
        "the replica has replayed all that it received",
        standby,
        """
        select 1 from pg_stat_activity
        where backend_type = 'startup' and wait_event = 'RecoveryRetrieveRetryInterval'""");
  }

  public void promote() {
    standby.access().run("select pg_promote(false)");
    await("the replica is promoted", standby, "select 1 where not pg_is_in_recovery()");
  }

  private void catchUp() {
    String position = primary.access().run("select pg_current_wal_flush_lsn()").get(0);
    await(
        "the replica has caught up",
        standby,
        "select 1 where pg_last_wal_replay_lsn() >= '" + position + "'");
  }

  /** The embedded distribution has no pg_basebackup. The slot keeps the WAL that the copy needs. */
  private void backUp() throws IOException, SQLException {
    try (Connection session = primary.access().connect()) {
      TestDatabase.run(session, "select pg_create_physical_replication_slot('replica', true)");
      TestDatabase.run(session, "select pg_backup_start('replica', true)");
      copy(primary.data(), standby.data());
      copyTables();
      String label =
          TestDatabase.run(session, "select labelfile from pg_backup_stop(false)").get(0);
      Files.writeString(standby.data().resolve("backup_label"), label);
    }
    Files.delete(standby.data().resolve("postmaster.pid"));
  }

  /** Last, so that they go straight to the disk that is meant for them. */
  private void copyTables() throws IOException {
    standby.moveTablesToDisk();
    try (Stream<Path> databases = Files.list(primary.data().resolve(TABLES))) {
      for (Path database : databases.toList()) {
        copy(database, standby.data().resolve(TABLES).resolve(database.getFileName()));
      }
    }
  }

  private static void copy(Path from, Path to) throws IOException {
    try {
      // With its permissions. Of a folder, this copies none of the content.
      Files.copy(from, to, StandardCopyOption.COPY_ATTRIBUTES);
      if (Files.isDirectory(from)) {
        String name = from.getFileName().toString();
        boolean leftEmpty = LEFT_EMPTY.contains(name) || name.equals(TABLES);
        try (Stream<Path> entries = Files.list(from)) {
          for (Path entry : entries.toList()) {
            if (!leftEmpty || entry.toString().endsWith(".history")) {
              copy(entry, to.resolve(entry.getFileName()));
            }
          }
        }
      }
    } catch (NoSuchFileException removedMeanwhile) {
      // A backup may miss such a file, because the WAL records its removal.
    }
  }

  private static void await(String what, Postgres server, String query) {
    Wait.until(what, LOOK_EVERY, () -> !server.access().run(query).isEmpty());
  }
}
