package dev.wardroom.lobby;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wardroom.account.Players;
import dev.wardroom.history.PlayerHistory;
import dev.wardroom.history.PlayerHistory.RatingIn;
import dev.wardroom.platform.database.KnownValues;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Presence;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Terms;
import dev.wardroom.store.Seats;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Reads the lobby's capped lists. A tenth of each list goes to the newest entries. For the rest,
 * entries that are already listed have priority, so that the lists stay stable on a crowded server.
 */
@ApplicationScoped
@Transactional
class Listings {
  private static final int MAX_FOUND = 20;
  private static final int NEWEST_DIVISOR = 10;

  record PlayerEntry(
      @JsonUnwrapped Player player,
      @Nullable Long rating,
      boolean provisional,
      @JsonInclude(JsonInclude.Include.NON_NULL) @Nullable OtherRating otherRating,
      boolean playing) {}

  record OtherRating(Ruleset ruleset, long rating, boolean provisional) {}

  record FoundPlayer(@JsonUnwrapped PlayerEntry entry, boolean online) {}

  record TableEntry(
      String game,
      Player host,
      @Nullable Long rating,
      boolean provisional,
      @JsonUnwrapped Terms terms) {}

  record GameEntry(String game, List<Player> players, @JsonUnwrapped Terms terms) {}

  private record GameRow(String id, List<String> playerIds, Terms terms) {
    boolean isAmong(Map<String, Player> readable) {
      return readable.keySet().containsAll(playerIds);
    }
  }

  private final Sql sql;
  private final Players players;
  private final Presence presence;
  private final Seats seats;
  private final PlayerHistory history;

  Listings(Sql sql, Players players, Presence presence, Seats seats, PlayerHistory history) {
    this.sql = sql;
    this.players = players;
    this.presence = presence;
    this.seats = seats;
    this.history = history;
  }

  int online() {
    return presence.countEverywhere();
  }

  List<PlayerEntry> players(Collection<String> listed, int cap) {
    List<String> ids =
        capped(
            "select player_id as id, max(since) as at from online group by player_id",
            row -> row.getString(1),
            listed,
            cap);
    Map<String, Player> names = players.byIds(ids);
    return describe(ids.stream().flatMap(id -> Stream.ofNullable(names.get(id))).toList());
  }

  List<FoundPlayer> search(String prefix) {
    List<Player> found = players.search(prefix, MAX_FOUND);
    Set<String> online = presence.onlineAmong(found.stream().map(Player::id).toList());
    return describe(found).stream()
        .map(entry -> new FoundPlayer(entry, online.contains(entry.player().id())))
        .toList();
  }

  List<TableEntry> tables(Collection<String> listed, int cap) {
    List<GameRow> rows =
        gameRows(
            """
        visitor_id is null and host_id in (select player_id from online)
        and not exists (select from held_seat where player_id = host_id and live)""",
            listed,
            cap);
    Map<String, Player> names = namesIn(rows);
    Map<Ruleset, Map<String, Rating>> ratings = new EnumMap<>(Ruleset.class);
    return rows.stream()
        .filter(row -> row.isAmong(names))
        .map(
            row -> {
              String host = row.playerIds().get(0);
              Rating rating =
                  ratings
                      .computeIfAbsent(
                          row.terms().ruleset(),
                          ruleset -> history.ratings(names.keySet(), ruleset))
                      .get(host);
              return new TableEntry(
                  row.id(),
                  requireNonNull(names.get(host)),
                  rounded(rating),
                  provisional(rating),
                  row.terms());
            })
        .toList();
  }

  List<GameEntry> games(Collection<String> listed, int cap) {
    // Requiring both players to be online leaves out CPU games, and slow games in which nothing is
    // happening.
    List<GameRow> rows =
        gameRows(
            "host_id in (select player_id from online) and visitor_id in (select player_id from online)",
            listed,
            cap);
    Map<String, Player> names = namesIn(rows);
    return rows.stream()
        .filter(row -> row.isAmong(names))
        .map(
            row ->
                new GameEntry(
                    row.id(),
                    row.playerIds().stream().map(id -> requireNonNull(names.get(id))).toList(),
                    new Terms(
                        row.terms().ruleset(),
                        row.terms().rated(),
                        row.terms().secondsBetweenPeople())))
        .toList();
  }

  private List<GameRow> gameRows(String condition, Collection<String> listed, int cap) {
    // Each host gets at most two entries, so that nobody can crowd the others out.
    return capped(
        "select * from (select id, host_id, visitor_id, ruleset, rated, turn_seconds, created_at as at,"
            + " row_number() over (partition by host_id order by created_at desc) as nth"
            + " from game where ended_at is null and not unlisted"
            + " and not exists (select from set_aside_game where game_id = game.id) and "
            + KnownValues.RULESET
            + " and "
            + condition
            + ") own where nth <= 2",
        row ->
            new GameRow(
                row.getString(1),
                Stream.of(row.getString(2), row.getString(3)).filter(Objects::nonNull).toList(),
                new Terms(
                    Ruleset.valueOf(row.getString(4)),
                    row.getBoolean(5),
                    row.getObject(6, Integer.class))),
        listed,
        cap);
  }

  /**
   * Picks up to {@code cap} rows from {@code candidates}, a query that selects an {@code id} and a
   * time {@code at}.
   */
  private <T> List<T> capped(
      String candidates, Sql.Row<T> reader, Collection<String> listed, int cap) {
    return sql.query(
        "select * from ("
            + candidates
            + ") candidate"
            + " order by row_number() over (order by at desc) <= ? desc, id = any(?) desc, at desc limit ?",
        reader,
        cap / NEWEST_DIVISOR,
        listed,
        cap);
  }

  private Map<String, Player> namesIn(List<GameRow> rows) {
    return players.byIds(rows.stream().flatMap(row -> row.playerIds().stream()).toList());
  }

  private List<PlayerEntry> describe(List<Player> people) {
    List<String> ids = people.stream().map(Player::id).toList();
    Map<String, RatingIn> ratings = history.mainRatings(ids);
    Set<String> playing = seats.playingAmong(ids);
    return people.stream()
        .map(player -> entry(player, ratings.get(player.id()), playing.contains(player.id())))
        .toList();
  }

  private static PlayerEntry entry(Player player, @Nullable RatingIn main, boolean playing) {
    if (main == null || main.ruleset() == Ruleset.CLASSIC) {
      Rating classic = main == null ? null : main.rating();
      return new PlayerEntry(player, rounded(classic), provisional(classic), null, playing);
    }
    OtherRating other =
        new OtherRating(
            main.ruleset(), Math.round(main.rating().value()), main.rating().provisional());
    return new PlayerEntry(player, null, true, other, playing);
  }

  private static boolean provisional(@Nullable Rating rating) {
    return rating == null || rating.provisional();
  }

  private static @Nullable Long rounded(@Nullable Rating rating) {
    return rating == null ? null : Math.round(rating.value());
  }
}
