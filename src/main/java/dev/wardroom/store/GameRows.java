package dev.wardroom.store;

import dev.wardroom.account.Players;
import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Terms;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the game table. Every method waits for the database. */
@Singleton
public final class GameRows {
  private static final String COLUMNS =
      """
      select game.id, ruleset, rated, turn_seconds, unlisted, first_mover, game.created_at,
             host_wins, visitor_wins, revision, deadline, clock_held, log
      """;

  /** A game, and its people as they are now, by id. */
  public record WithPeople(StoredGame stored, Map<String, Player> people) {}

  private final Sql sql;

  GameRows(Sql sql) {
    this.sql = sql;
  }

  /** The game, or throws the refusal. */
  public StoredGame load(String id) {
    return find(id).orElseThrow(() -> unknown(id));
  }

  public Optional<StoredGame> find(String id) {
    return one(id, COLUMNS + "from game where id = ?", GameRows::read);
  }

  /** Like {@link #load}. The log has the names that the players had when they sat down. */
  public WithPeople loadWithPeople(String id) {
    return one(
            id,
            COLUMNS
                + """
        , host.id, host.name, host.kind, visitor.id, visitor.name, visitor.kind
        from game left join player host on host.id = host_id left join player visitor on visitor.id = visitor_id
        where game.id = ?""",
            row -> new WithPeople(read(row), readPeople(row)))
        .orElseThrow(() -> unknown(id));
  }

  /** The games, in the order of the ids, or throws the refusal. */
  public List<StoredGame> loadAll(List<String> ids) {
    Map<String, StoredGame> found =
        sql
            .query(
                COLUMNS + "from game where id = any(?)",
                GameRows::read,
                ids.stream().filter(Ids::wellFormed).toList())
            .stream()
            .collect(Collectors.toMap(stored -> stored.game().id(), stored -> stored));
    return ids.stream()
        .map(id -> Optional.ofNullable(found.get(id)).orElseThrow(() -> unknown(id)))
        .toList();
  }

  public List<Game> games(List<String> ids) {
    return loadAll(ids).stream().map(StoredGame::game).toList();
  }

  public Map<String, Integer> revisions(Collection<String> ids) {
    return sql.numbers("select id, revision from game where id = any(?)", ids);
  }

  /** The player's tables at which nobody sat down. */
  public List<String> neverJoined(String hostId) {
    return sql.strings("select id from game where host_id = ? and visitor_id is null", hostId);
  }

  /**
   * Rewrites a finished game's log so that it holds this player's present name, and no earlier one.
   */
  public void rename(String gameId, Player player) {
    // Both players may be renamed at once, and neither write may undo the other.
    for (boolean written = false; !written; ) {
      StoredGame stored = load(gameId);
      List<Event> events =
          stored.game().events().stream()
              .map(
                  event ->
                      event instanceof Event.Seated seated
                              && seated.player().id().equals(player.id())
                          ? new Event.Seated(
                              seated.at(),
                              seated.seat(),
                              new Player(player.id(), player.name(), seated.player().kind()),
                              null)
                          : event)
              .toList();
      written =
          1
              == sql.update(
                  "update game set log = ?, revision = revision + 1 where id = ? and revision = ?",
                  GameLog.encode(stored.game().setup().createdAt(), events),
                  gameId,
                  stored.revision());
    }
  }

  void insert(List<StoredGame> games) {
    sql.batch(
        """
        insert into game (id, ruleset, rated, turn_seconds, unlisted, first_mover, created_at,
                          host_wins, visitor_wins, host_id, visitor_id, revision, deadline, clock_held, log)
        values (?, ?, ?, ?::integer, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
        games,
        GameRows::columnsOf);
  }

  private static @Nullable Object[] columnsOf(StoredGame stored) {
    Game game = stored.game();
    Setup setup = game.setup();
    return Sql.row(
        setup.id(),
        game.ruleset().name(),
        setup.terms().rated(),
        setup.terms().turnSeconds(),
        setup.unlisted(),
        setup.firstMover().index(),
        Instant.ofEpochMilli(setup.createdAt()),
        stored.score().host(),
        stored.score().visitor(),
        game.player(Seat.HOST).id(),
        visitorId(game),
        stored.revision(),
        Instant.ofEpochMilli(stored.deadline()),
        stored.clockHeld(),
        GameLog.encode(setup.createdAt(), game.events()));
  }

  /**
   * Returns those that no other write came before. Waits for the rows' locks, in the order of their
   * ids.
   */
  List<Change> update(List<Change> changes) {
    List<Change> ordered = changes.stream().sorted(Comparator.comparing(Change::gameId)).toList();
    int[] counts =
        sql.batch(
            """
        update game set log = log || ?, revision = revision + 1, deadline = ?, clock_held = ?, visitor_id = ?, ended_at = ?
        where id = ? and revision = ?""",
            ordered,
            change ->
                Sql.row(
                    change.logTail(),
                    Instant.ofEpochMilli(change.after().deadline()),
                    change.after().clockHeld(),
                    visitorId(change.after().game()),
                    change
                        .after()
                        .game()
                        .ending()
                        .map(ending -> Instant.ofEpochMilli(ending.at()))
                        .orElse(null),
                    change.gameId(),
                    change.before().revision()));
    return IntStream.range(0, counts.length)
        .filter(index -> counts[index] == 1)
        .mapToObj(ordered::get)
        .toList();
  }

  private <T> Optional<T> one(String id, String query, Sql.Row<T> reader) {
    return Ids.wellFormed(id) ? sql.query(query, reader, id).stream().findAny() : Optional.empty();
  }

  private static Problem unknown(String id) {
    return new Problem(ErrorCode.UNKNOWN_GAME, "There is no game " + Refusal.quote(id) + ".");
  }

  private static Map<String, Player> readPeople(ResultSet row) throws SQLException {
    Map<String, Player> people = new HashMap<>();
    for (int column : new int[] {14, 17}) {
      if (row.getString(column) != null) {
        people.put(row.getString(column), Players.read(row, column));
      }
    }
    return Map.copyOf(people);
  }

  private static @Nullable String visitorId(Game game) {
    return game.isFilled(Seat.VISITOR) ? game.player(Seat.VISITOR).id() : null;
  }

  private static StoredGame read(ResultSet row) throws SQLException {
    Terms terms =
        new Terms(
            Ruleset.valueOf(row.getString(2)), row.getBoolean(3), row.getObject(4, Integer.class));
    Setup setup =
        new Setup(
            row.getString(1), terms, row.getBoolean(5), Seat.of(row.getInt(6)), Sql.millis(row, 7));
    return new StoredGame(
        GameLog.decode(setup, row.getBytes(13)),
        new Score(row.getInt(8), row.getInt(9)),
        row.getInt(10),
        Sql.millis(row, 11),
        row.getBoolean(12));
  }
}
