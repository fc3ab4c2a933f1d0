package dev.wardroom.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The order of every board, as the database gives it. */
@QuarkusTest
class BoardOrderTest extends OnServer {
  private static final long SEED = Long.getLong("ratings.seed", 1);
  private static final Ruleset RULESET = Ruleset.SEA_BATTLE;

  /**
   * How a node of release 0.1 writes a game: the score is the floor, whichever way that moves it.
   */
  private static final String OLD_NODES_GAME =
      """
      update standing set games = games + 1, wins = wins + ?, rating = rating + ?, deviation = deviation + ?,
                          score = rating + ? - 2 * (deviation + ?), aged_at = now()
      where player_id = ?""";

  @Inject Sql sql;

  @Test
  void onEveryBoardALossNeverLiftsAPlayerAndAWinNeverLowersOne() {
    Random random = new Random(SEED);
    Instant now = Instant.now();
    List<Ranking> rated =
        List.of(
            Ranking.allTime(RULESET, true),
            Ranking.established(RULESET, true),
            Ranking.ofMonth(RULESET, true, Standing.monthOf(now)),
            Ranking.ofWeek(
                RULESET, true, LocalDate.ofInstant(now, ZoneOffset.UTC).with(DayOfWeek.MONDAY)));
    Ranking cpu = Ranking.againstCpu(RULESET, Level.RISKY);
    // They are ranked as bots, whose board of this ruleset is nobody else's.
    List<Player> club =
        new ArrayList<>(
            Stream.generate(api::guest)
                .limit(7)
                .map(user -> new Player(user.id(), user.name(), Player.Kind.BOT))
                .toList());

    for (int game = 0; game < 120; game++) {
      Collections.shuffle(club, random);
      Player winner = club.get(0);
      Player loser = club.get(1);
      List<Ranking> boards = game % 4 == 3 ? List.of(cpu) : rated;
      List<List<String>> before = boards.stream().map(this::order).toList();
      int shots = random.nextInt(20, 100);
      QuarkusTransaction.requiringNew()
          .run(
              boards.contains(cpu)
                  ? () -> playCpu(winner, loser, shots)
                  : () -> play(winner, loser, now));

      for (int board = 0; board < boards.size(); board++) {
        List<String> after = order(boards.get(board));
        String step = "seed %d, game %d, board %d".formatted(SEED, game, board);
        assertThat(behind(winner, after)).as(step).containsAll(behind(winner, before.get(board)));
        assertThat(ahead(loser, after)).as(step).containsAll(ahead(loser, before.get(board)));
      }
    }
    assertThat(order(rated.get(1))).as("the established").hasSize(club.size());
  }

  private static void play(Player winner, Player loser, Instant now) {
    Standing winners = Standing.of(winner, RULESET, now);
    Standing losers = Standing.of(loser, RULESET, now);
    Rating loserBefore = losers.at(now);
    losers.record(winners.at(now), false, now);
    winners.record(loserBefore, true, now);
  }

  private static void playCpu(Player winner, Player loser, int shots) {
    CpuStanding.record(new CpuStanding.Key(winner.id(), RULESET, "risky"), true, shots);
    CpuStanding.record(new CpuStanding.Key(loser.id(), RULESET, "risky"), false, shots);
  }

  /** The board's players, whose last one must have the rank that a plain count gives. */
  private List<String> order(Ranking board) {
    List<String> ids =
        board.page(sql, Optional.empty(), 100, (rank, player, row) -> player.id()).items();
    if (!ids.isEmpty()) {
      assertThat(board.<Long>entryOf(sql, ids.get(ids.size() - 1), (rank, player, row) -> rank))
          .contains((long) ids.size());
    }
    return ids;
  }

  private static List<String> ahead(Player player, List<String> order) {
    return order.subList(0, Math.max(0, order.indexOf(player.id())));
  }

  private static List<String> behind(Player player, List<String> order) {
    int place = order.indexOf(player.id());
    return place < 0 ? List.of() : order.subList(place, order.size());
  }

  @Test
  void theWeeksBoardGoesByThisWeeksResultsAndTheEstablishedOneLeavesOutNewcomers() {
    TestSocket veteran = account(api);
    TestSocket newcomer = account(api);
    beat(veteran, account(api));
    database.run(
        "update standing set week = week - 7, rating = 2000, deviation = 60, score = 1880 where player_id = ?",
        veteran.user().id());
    assertThat(entry(veteran.user(), "period=week").isNull()).isTrue();

    beat(newcomer, veteran);

    assertThat(entry(veteran.user(), "period=week").get("games").asInt()).isEqualTo(1);
    assertThat(entry(veteran.user(), "period=week").get("wins").asInt()).isZero();
    assertThat(rank(newcomer, "period=week")).isLessThan(rank(veteran, "period=week"));
    assertThat(rank(veteran, "period=all")).isLessThan(rank(newcomer, "period=all"));
    assertThat(entry(veteran.user(), "players=established").get("games").asInt()).isEqualTo(2);
    assertThat(entry(newcomer.user(), "players=established").isNull()).isTrue();
    List<JsonNode> week = new ArrayList<>();
    for (String after = ""; after != null; ) {
      JsonNode page = api.get("/leaderboard?period=week&limit=7&after=" + after);
      page.get("items").forEach(week::add);
      after = page.get("next").textValue();
    }
    assertThat(week)
        .contains(entry(veteran.user(), "period=week"))
        .extracting(entry -> entry.get("rank").asInt())
        .isEqualTo(IntStream.rangeClosed(1, week.size()).boxed().toList());
    assertThat(
            Api.problem(
                api.request().get("/leaderboard?period=week&players=established"),
                400,
                "bad-value"))
        .contains("all time");
  }

  @Test
  void theGamesOfAnOldNodeKeepToTheOrderAndCountInTheWeek() {
    TestSocket player = account(api);
    beat(player, account(api));
    double score = score(player);

    database.run(OLD_NODES_GAME, 0, -10, -30, -10, -30, player.user().id());
    assertThat(score(player)).isCloseTo(score - 10, within(0.02));
    database.run(OLD_NODES_GAME, 1, 1, 50, 1, 50, player.user().id());
    assertThat(score(player)).isCloseTo(score - 10, within(0.02));

    assertThat(entry(player.user(), "period=week").get("games").asInt()).isEqualTo(3);
    assertThat(entry(player.user(), "period=week").get("wins").asInt()).isEqualTo(2);
  }

  private void beat(TestSocket winner, TestSocket loser) {
    String game = Duel.start(winner, loser, "rated", true).id();
    loser.ok("game.resign", "game", game);
  }

  private JsonNode entry(User user, String query) {
    return Api.json(api.as(user).get("/leaderboard?" + query), 200).get("me");
  }

  private int rank(TestSocket player, String query) {
    return entry(player.user(), query).get("rank").asInt();
  }

  private double score(TestSocket player) {
    return entry(player.user(), "period=all").get("score").asDouble();
  }
}
