package dev.wardroom.store;

import dev.wardroom.account.Players;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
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
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads and writes the game table. Every method blocks on the database. */
@Singleton
public final class GameRows {
  private static final String COLUMNS =
      """
      select game.id, ruleset, rated, turn_seconds, unlisted, first_mover, game.created_at,
             host_wins, visitor_wins, revision, deadline, clock_held, log, ended_at is not null, origin, policy,
        """
          + DatabaseClock.SHIFT_COLUMNS
          + " ";

  private static final int SHIFT_COLUMN = 17;
  private static final int HOST_COLUMN = 19;
  private static final int VISITOR_COLUMN = 22;

  /** A game with its human players under their current names, by id. */
  public record WithPeople(StoredGame stored, Map<String, Player> people) {}

  private final Map<String, String> unreadable = new ConcurrentHashMap<>();
  private final Sql sql;
  private final DatabaseClock clock;

  GameRows(Sql sql, DatabaseClock clock) {
    this.sql = sql;
    this.clock = clock;
  }

  /** Returns the game, or throws a {@link Problem} if it is unknown or unreadable. */
  public StoredGame load(String id) {
    return find(id).orElseThrow(() -> unknown(id));
  }

  /** Returns the game if it exists. Throws a {@link Problem} if it exists but cannot be decoded. */
  public Optional<StoredGame> find(String id) {
    return one(id, COLUMNS + "from game where id = ?", this::readOrRefuse);
  }

  public boolean exists(String id) {
    return one(id, "select id from game where id = ?", row -> true).isPresent();
  }

  /**
   * Like {@link #load}, but also reads the players' current names, since the log has those from
   * when they joined.
   */
  public WithPeople loadWithPeople(String id) {
    return one(
            id,
            COLUMNS
                + """
        , host.id, host.name, host.kind, visitor.id, visitor.name, visitor.kind
        from game left join player host on host.id = host_id left join player visitor on visitor.id = visitor_id
        where game.id = ?""",
            row -> new WithPeople(readOrRefuse(row), readPeople(row)))
        .orElseThrow(() -> unknown(id));
  }

  /**
   * Returns the games in the order of the ids, or throws a {@link Problem} if one is unknown or
   * unreadable.
   */
  public List<StoredGame> loadAll(List<String> ids) {
    Map<String, StoredGame> found = readable(ids);
    return ids.stream().map(id -> found.containsKey(id) ? found.get(id) : load(id)).toList();
  }

  /** Returns the games in the order of the ids, skipping any that cannot be read. */
  public List<Game> games(List<String> ids) {
    Map<String, StoredGame> found = readable(ids);
    return ids.stream()
        .flatMap(id -> Stream.ofNullable(found.get(id)))
        .map(StoredGame::game)
        .toList();
  }

  public Map<String, StoredGame.Summary> summaries(Collection<String> ids) {
    return sql
        .query(
            "select id, revision, length(log), deadline from game where id = any(?)",
            row ->
                Map.entry(
                    row.getString(1),
                    new StoredGame.Summary(row.getInt(2), row.getInt(3), Sql.millis(row, 4))),
            ids)
        .stream()
        .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
  }

  public int countUnderWay() {
    return countUnfinished(true);
  }

  public int countOpenTables() {
    return countUnfinished(false);
  }

  private int countUnfinished(boolean filled) {
    return sql.query(
            "select count(*) from game where ended_at is null and (visitor_id is not null) = ?",
            row -> row.getInt(1),
            filled)
        .get(0);
  }

  /**
   * The games that failed to decode, with the reasons. {@link SetAsideGames} removes those it has
   * handled.
   */
  Map<String, String> unreadable() {
    return unreadable;
  }

  /** Returns the ids of the player's tables that nobody joined. */
  public List<String> neverJoined(String hostId) {
    return sql.strings("select id from game where host_id = ? and visitor_id is null", hostId);
  }

  /**
   * Rewrites a finished game's log so that it holds this player's present name, and no earlier one.
   */
  public void rename(String gameId, Player player) {
    // The write is conditional and retried, because both players may be renamed at once.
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
                  "update game set log = ?, revision = revision + 1 where id = ? and log = ?",
                  GameLog.encode(stored.game().setup().createdAt(), events),
                  gameId,
                  stored.log().array());
    }
  }

  void insert(List<StoredGame> games) {
    sql.batch(
        """
        insert into game (id, ruleset, rated, turn_seconds, unlisted, first_mover, created_at,
                          host_wins, visitor_wins, host_id, visitor_id, revision, deadline, clock_held, log, origin, policy)
        values (?, ?, ?, ?::integer, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)""",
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
        stored.log().array(),
        stored.origin().stored(),
        stored.origin().policy().bits());
  }

  /**
   * Writes the changes, and returns those that met no conflict. It waits for row locks, in id
   * order.
   */
  List<Change> update(List<Change> changes) {
    List<Change> ordered = changes.stream().sorted(Comparator.comparing(Change::gameId)).toList();
    int[] counts =
        sql.batch(
            """
        update game set log = log || ?, revision = revision + 1, deadline = ?, clock_held = ?, visitor_id = ?, ended_at = ?
        where id = ? and revision = ? and log = ?""",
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
                    change.before().revision(),
                    change.before().log().array()));
    return IntStream.range(0, counts.length)
        .filter(index -> counts[index] == 1)
        .mapToObj(ordered::get)
        .toList();
  }

  private <T> Optional<T> one(String id, String query, Sql.Row<T> reader) {
    return Ids.wellFormed(id) ? sql.query(query, reader, id).stream().findAny() : Optional.empty();
  }

  private static Problem unknown(String id) {
    return new Problem(GameError.UNKNOWN_GAME, "no-such-game", "There is no game {id:quoted}.", id);
  }

  private static Map<String, Player> readPeople(ResultSet row) throws SQLException {
    Map<String, Player> people = new HashMap<>();
    for (int column : new int[] {HOST_COLUMN, VISITOR_COLUMN}) {
      if (row.getString(column) != null) {
        people.put(row.getString(column), Players.read(row, column));
      }
    }
    return Map.copyOf(people);
  }

  private static @Nullable String visitorId(Game game) {
    return game.isFilled(Seat.VISITOR) ? game.player(Seat.VISITOR).id() : null;
  }

  private Map<String, StoredGame> readable(List<String> ids) {
    return sql
        .query(
            COLUMNS + "from game where id = any(?)",
            this::read,
            ids.stream().filter(Ids::wellFormed).toList())
        .stream()
        .flatMap(Optional::stream)
        .collect(Collectors.toMap(stored -> stored.game().id(), stored -> stored));
  }

  private StoredGame readOrRefuse(ResultSet row) throws SQLException {
    String id = row.getString(1);
    return read(row)
        .orElseThrow(
            () ->
                new Problem(
                    GameError.UNKNOWN_GAME,
                    "unreadable",
                    "The record of game {id} cannot be read, so it has been set aside.",
                    id));
  }

  private Optional<StoredGame> read(ResultSet row) throws SQLException {
    clock.follow(row, SHIFT_COLUMN);
    try {
      return Optional.of(decode(row));
    } catch (RuntimeException e) {
      unreadable.put(row.getString(1), String.valueOf(e.getMessage()));
      return Optional.empty();
    }
  }

  private static StoredGame decode(ResultSet row) throws SQLException {
    Terms terms =
        new Terms(
            Ruleset.valueOf(row.getString(2)), row.getBoolean(3), row.getObject(4, Integer.class));
    Setup setup =
        new Setup(
            row.getString(1), terms, row.getBoolean(5), Seat.of(row.getInt(6)), Sql.millis(row, 7));
    byte[] log = row.getBytes(13);
    Game game = GameLog.decode(setup, log);
    if (!game.isFilled(Seat.HOST) || game.ending().isPresent() != row.getBoolean(14)) {
      throw new IllegalArgumentException("its log does not agree with the rest of its row");
    }
    return new StoredGame(
        game,
        new LogBytes(log),
        Origin.read(
            Objects.requireNonNullElse(row.getString(15), Origin.UNKNOWN.name()),
            GamePolicy.fromBits(row.getInt(16))),
        new Score(row.getInt(8), row.getInt(9)),
        row.getInt(10),
        Sql.millis(row, 11),
        row.getBoolean(12));
  }
}
