package dev.wardroom.bench.pages;

import dev.wardroom.testing.TestDatabase;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/**
 * A game's row starts small and grows by a shot at a time, so it packs differently from one that is
 * loaded whole. This repeats that life in a copy of the table, for 1,000 games at once.
 */
final class GrowingRows {
  private static final int AT_ONCE = 1000;
  private static final int BATCH = 100;
  private static final int SETTLING_GAMES = 2000;
  private static final int MEASURED_GAMES = 3000;
  private static final int VACUUM_EVERY = 500;
  private static final int SEATING_BYTES = 54;
  private static final int SHOT_BYTES = 3;

  private static final class Live {
    String id;
    int shotsLeft;
  }

  private final Random random = new Random(1);
  private final TestDatabase database;
  private final List<String> logLengths;
  private int started;

  GrowingRows(TestDatabase database) {
    this.database = database;
    this.logLengths = database.run("select length(log) from game limit 1000");
  }

  /** By how many bytes the table, without its indexes, grows for each finished game. */
  long bytesAGame() throws SQLException {
    String options =
        database
            .run(
                "select array_to_string(reloptions, ',') from pg_class where oid = 'game'::regclass")
            .get(0);
    try (Connection connection = database.connect();
        Statement statement = connection.createStatement()) {
      statement.execute(
          "create unlogged table growing (like game including all) with (" + options + ")");
      try {
        statement.execute("set enable_seqscan = off");
        return play(connection);
      } finally {
        statement.execute("drop table growing");
      }
    }
  }

  private long play(Connection connection) throws SQLException {
    List<Live> games = new ArrayList<>();
    long settled = 0;
    for (int ended = 0; ended < SETTLING_GAMES + MEASURED_GAMES; ) {
      // One at a time, so that the games are of all ages.
      if (games.size() < AT_ONCE) {
        games.add(start(connection, new Live()));
      }
      Collections.shuffle(games, random);
      List<Live> moving = games.subList(0, Math.min(BATCH, games.size()));
      TestDatabase.run(
          connection,
          "update growing set log = log || ?, revision = revision + 1 where id = any(?)",
          new byte[SHOT_BYTES],
          moving.stream().map(game -> game.id).toArray(String[]::new));
      for (Live game : moving) {
        if (--game.shotsLeft == 0) {
          TestDatabase.run(connection, "update growing set ended_at = now() where id = ?", game.id);
          start(connection, game);
          if (++ended % VACUUM_EVERY == 0) {
            TestDatabase.run(connection, "vacuum growing");
          }
          settled = ended == SETTLING_GAMES ? size() : settled;
        }
      }
    }
    return (size() - settled) / MEASURED_GAMES;
  }

  private Live start(Connection connection, Live game) throws SQLException {
    game.id = Integer.toString(1_000_000_000 + started);
    int length = Integer.parseInt(logLengths.get(started++ % logLengths.size()));
    game.shotsLeft = Math.round((float) (length - SEATING_BYTES) / SHOT_BYTES);
    TestDatabase.run(
        connection,
        """
        insert into growing (id, ruleset, rated, turn_seconds, unlisted, first_mover, host_wins, visitor_wins,
                             created_at, host_id, visitor_id, revision, deadline, clock_held, log)
        values (?, 'CLASSIC', true, 30, false, 0, 0, 0, now(), 'hostsIdent', 'otherIdent', 0, now(), false, ?)""",
        game.id,
        new byte[SEATING_BYTES]);
    return game;
  }

  private long size() {
    return Long.parseLong(database.run("select pg_table_size('growing')").get(0));
  }
}
