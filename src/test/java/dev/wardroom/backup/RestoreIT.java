package dev.wardroom.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.platform.database.Schema;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.ExternalDatabase;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestDatabase;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.Flyway;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What comes back from a backup, in a database whose owner is no superuser. */
class RestoreIT extends OnCluster {
  private static final String AWKWARD = "awkward-schema";
  private static final String REAL = "db/migration";
  private static final String CREW = "\"A \"\"crew\"\"\"";
  private static final String RULES =
      """
      select conname || pg_get_constraintdef(oid) from pg_constraint where connamespace = 'public'::regnamespace
      union all select pg_get_triggerdef(oid) || tgenabled::text from pg_trigger where not tgisinternal order by 1""";

  @TempDir Path folder;

  @Test
  void aLiveClustersRowsKeysAndTriggersAllComeBack() throws Exception {
    Duel rated = Duel.start(account(api), account(otherNode), "rated", true).place();
    rated.winBy(rated.host());
    Path first = backUp(database.connect());
    ExternalDatabase target = ExternalDatabase.beside(database);

    assertThat(restore(first, target, REAL)).isEmpty();

    Map<String, String> saved = Zips.read(first);
    Map<String, String> restored = Zips.read(backUp(target.connect()));
    assertThat(restored.keySet()).isEqualTo(saved.keySet());
    assertThat(saved.get(Manifest.entryOf("standing"))).contains(rated.host().user().id());
    // A restore moves the times in these two, and nothing else.
    for (String table : List.of("game", "node")) {
      for (Map<String, String> entries : List.of(saved, restored)) {
        entries.compute(
            Manifest.entryOf(table), (name, rows) -> rows.replaceAll("\\d{4}-\\d\\d-[^\t\n]+", ""));
      }
    }
    saved.remove(Manifest.ENTRY);
    saved.forEach(
        (name, rows) ->
            assertThat(restored.get(name).lines().sorted().toList())
                .as(name)
                .isEqualTo(rows.lines().sorted().toList()));
    assertThat(target.run(RULES)).isEqualTo(migrated(REAL).run(RULES));
  }

  @Test
  void awkwardTablesComeBackAndGoOnWorking() throws Exception {
    ExternalDatabase source = migrated(AWKWARD);
    source.run(
        """
        insert into %1$s (name, score, photo) values
          (E'tab\\t line\\n\\r\\\\.\\n \\\\N Zoë 🚢', 0.1::float8 + 0.2, '\\x000aff'), ('', '-infinity', ''), (null, null, null), ('left', 0, null);
        delete from %1$s where id = 4;
        insert into ship (captain) values (2);
        update %1$s set mate = 4 - id, ship = 1;
        insert into voyage values (1805, 1);
        create table hosts_notes (note text)"""
            .formatted(CREW));
    ExternalDatabase target = ExternalDatabase.beside(database);

    assertThat(restore(backUp(source.connect()), target, AWKWARD)).containsExactly("hosts_notes");

    for (String table : List.of(CREW, "ship", "headcount", "voyage")) {
      String rows = "select t::text from " + table + " t order by 1";
      assertThat(target.run(rows)).isNotEmpty().isEqualTo(source.run(rows));
    }
    assertThat(target.run(RULES)).isEqualTo(source.run(RULES));
    assertThat(target.run("select ships from fleet")).containsExactly("1");
    assertThat(target.run("select nextval('never_used')")).containsExactly("1");
    assertThat(target.run("insert into " + CREW + " default values returning id"))
        .containsExactly("5");
    assertThat(target.run("select heads from headcount")).containsExactly("5");
  }

  @Test
  void writesGoOnDuringABackupAndAreNotInIt() throws Exception {
    ExternalDatabase source = migrated(AWKWARD);
    // Enough that the first table's bytes come out before the others are read.
    source.run(
        """
        insert into %s (name) select string_agg(gen_random_uuid()::text, '') from generate_series(1, 20000)"""
            .formatted(CREW));
    ByteArrayOutputStream interrupted =
        new ByteArrayOutputStream() {
          @Override
          public synchronized void write(byte[] bytes, int offset, int length) {
            if (size() == 0) {
              source.run(
                  "insert into %s default values; insert into ship values (1, 2)".formatted(CREW));
            }
            super.write(bytes, offset, length);
          }
        };
    try (Connection connection = source.connect()) {
      Backup.write(connection, interrupted);
    }

    assertThat(source.run("select heads from headcount")).containsExactly("2");
    assertThat(Zips.read(Files.write(folder.resolve("backup"), interrupted.toByteArray())))
        .containsEntry(Manifest.entryOf("headcount"), "1\n")
        .containsEntry(Manifest.entryOf("ship"), "");
  }

  @Test
  void aClockHasTheTimeLeftThatItHadAtTheBackupAndOldNodesLookDead() throws Exception {
    ExternalDatabase source = migrated(AWKWARD);
    source.run(
        """
        insert into game values ('slow', now() - interval '5 days', null), ('over', '2020-01-01', '2020-01-01');
        insert into node values ('ahead', now() + interval '1 hour')""");
    Path weekOld =
        Zips.edited(
            backUp(source.connect()),
            manifest ->
                manifest.put(
                    "takenAt", manifest.get("takenAt").asLong() - Duration.ofDays(7).toMillis()));
    ExternalDatabase target = ExternalDatabase.beside(database);

    restore(weekOld, target, AWKWARD);

    assertThat(
            target.run(
                "select round(extract(epoch from deadline - coalesce(ended_at, now())) / 3600) from game order by id"))
        .containsExactly("0", "48");
    assertThat(target.run("select seen_at < now() - interval '30 s' from node"))
        .containsExactly("t");
  }

  @Test
  void anEarlierSchemaIsRestoredAsItWasAndThenMigrates() throws Exception {
    ExternalDatabase source = ExternalDatabase.beside(database);
    source.flyway().target("1").load().migrate();
    source.run(
        """
        insert into player values ('p', 'Ann', 'GUEST', 'ann', 'ann', 'ann', null, now());
        insert into session values ('s', 'hash', 'p', now(), 'GUEST')""");
    ExternalDatabase target = ExternalDatabase.beside(database);

    restore(backUp(source.connect()), target, REAL);

    assertThat(target.run("select version from " + Schema.HISTORY)).containsExactly("1");
    assertThat(target.flyway().load().migrate().targetSchemaVersion)
        .isEqualTo(Integer.toString(Schema.latest()));
    assertThat(target.run("select method from session")).containsExactly("GUEST");
    assertThat(target.run("select fold_ranks()"))
        .as("made by the second migration")
        .containsExactly("0");
  }

  @Test
  void aMigrationGivesUpOnALockedTableRatherThanHoldUpTheGames() throws Exception {
    ExternalDatabase source = ExternalDatabase.beside(database);
    source.flyway().target("1").load().migrate();
    try (Connection holder = source.connect()) {
      holder.setAutoCommit(false);
      TestDatabase.run(holder, "lock table standing");
      assertThatThrownBy(() -> source.flyway().load().migrate())
          .hasMessageContaining("lock timeout");
    }
    assertThat(source.flyway().load().migrate().migrationsExecuted).isPositive();
  }

  @Test
  void aRestoreThatFailsLateLeavesNothingAndOneThatWorkedIsNotOverwritten() throws Exception {
    ExternalDatabase source = migrated(AWKWARD);
    Path sound = backUp(source.connect());
    source.run(
        "alter table ship drop constraint ship_captain_fkey; insert into ship values (1, 9)");
    Path dangling = backUp(source.connect());
    Path miscounted =
        Zips.edited(sound, manifest -> manifest.withObject("/tables/0").put("rows", 7));
    ExternalDatabase target = ExternalDatabase.beside(database);

    assertThatThrownBy(() -> restore(dangling, target, AWKWARD))
        .hasMessageContaining("violates foreign key");
    assertThatThrownBy(() -> restore(miscounted, target, AWKWARD))
        .hasMessageContaining("has 0 rows, where the backup lists 7");
    assertThat(
            target.run("select relname from pg_class where relnamespace = 'public'::regnamespace"))
        .isEmpty();
    assertThatThrownBy(() -> backUp(target.connect())).hasMessageContaining("holds no data");

    restore(sound, target, AWKWARD);
    target.run("update headcount set heads = 99");
    assertThatThrownBy(() -> restore(sound, target, AWKWARD)).hasMessageContaining("is not empty");
    assertThat(target.run("select heads from headcount")).containsExactly("99");
  }

  private ExternalDatabase migrated(String migrations) {
    ExternalDatabase made = ExternalDatabase.beside(database);
    made.flyway().locations(migrations).load().migrate();
    return made;
  }

  private Path backUp(Connection connection) throws IOException, SQLException {
    Path file = Files.createTempFile(folder, "backup", ".zip");
    try (connection) {
      Backup.write(connection, Files.newOutputStream(file));
    }
    return file;
  }

  private static List<String> restore(Path path, ExternalDatabase target, String migrations)
      throws IOException, SQLException {
    try (BackupFile file = BackupFile.open(path, "it");
        Connection connection = target.connect()) {
      return new Restore(file, connection).run(Flyway.configure().locations(migrations));
    }
  }
}
