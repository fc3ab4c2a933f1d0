package dev.wardroom.admin;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.account.Role;
import dev.wardroom.history.review.Annulments;
import dev.wardroom.testing.AtOnce;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** What staff see of a player's rated games, and what they can do about them. */
@QuarkusTest
class RatedGamesTest extends WithStaff {
  private static final List<String> BOARDS = List.of("all", "month", "week");

  @Inject Annulments annulments;

  @Test
  void theFileShowsPrivateGamesTheFrequentOpponentsAndTheComparisons() {
    TestSocket farmer = account(api);
    TestSocket puppet = account(api);
    TestSocket rival = account(api);
    for (int game = 0; game < 4; game++) {
      String id = farmer.ok("game.open", "rated", true, "private", true).get("game").asText();
      puppet.ok("game.join", "game", id);
      puppet.ok("game.resign", "game", id);
    }
    Duel.start(farmer, rival, "rated", true).place().winBy(rival);
    rival.ok("game.resign", "game", Duel.start(farmer, rival).id());

    String path = "/moderation/players/" + farmer.user().id();
    JsonNode play = read(path + "/play");

    assertThat(read(path + "/matches").findValuesAsText("private"))
        .containsExactly("false", "true", "true", "true", "true");
    assertThat(play.get("counts").toString())
        .isEqualTo(
            """
            {"games":5,"wins":4,"losses":1,"annulled":0,"endedEarly":4,"privateGames":4}""");
    assertThat(play.get("opponents"))
        .extracting(each -> each.at("/player/id").asText() + " " + each.at("/counts/games"))
        .containsExactly(puppet.user().id() + " 4", rival.user().id() + " 1");
    JsonNode classic = play.at("/rulesets/0");
    assertThat(classic.at("/endedEarly/own").asDouble()).isEqualTo(0.8);
    assertThat(classic.at("/accuracy/own").doubleValue()).isZero();
    assertThat(classic.get("people").asInt()).isBetween(2, 50);
    assertThat(classic.at("/endedEarly/median").isNumber()).isTrue();
    assertThat(
            read("/moderation/players/{id}/play", rival.user().id())
                .at("/rulesets/0/accuracy/own")
                .asDouble())
        .isEqualTo(1);
  }

  @Test
  void anOpponentEndsUpLikeSomebodyWhoNeverMetTheCheatAndIsToldOnce() {
    TestSocket cheat = account(api);
    TestSocket victim = account(api);
    TestSocket twin = account(api);
    beat(victim, account(api));
    String lost = beat(cheat, victim);
    Duel.start(victim, cheat, "rated", true).place().winBy(victim);
    beat(victim, account(api));
    beat(twin, account(api));
    beat(twin, account(api));
    long before = Math.round(rating(victim));

    assertThat(annul(cheat).toString()).isEqualTo("{\"games\":2,\"opponents\":1}");
    assertThat(annul(cheat).get("games").asInt()).isZero();

    assertSameRecords(victim, twin);
    assertThat(noticesOf(victim.user(), "rating-corrected"))
        .singleElement()
        .satisfies(
            notice -> {
              assertThat(notice.at("/details/count").asInt()).isEqualTo(2);
              assertThat(notice.at("/details/before").asLong()).isEqualTo(before);
              assertThat(notice.at("/details/after").asLong()).isEqualTo(Math.round(rating(twin)));
            });
    assertThat(noticesOf(cheat.user(), "games-annulled"))
        .extracting(notice -> notice.at("/details/reason").asText())
        .containsExactly("testing annul");
    assertThat(logOf(moderator)).containsExactly("annul");
    assertThat(BOARDS).allMatch(board -> entry(cheat, board).isNull());
    assertThat(profile(cheat).at("/people/games").asInt()).isZero();
    JsonNode match = api.get("/matches/{id}", lost);
    assertThat(match.get("unratedReason").asText()).isEqualTo("annulled");
    assertThat(match.findValues("ratingAfter")).isEmpty();
    String path = "/players/" + victim.user().id();
    assertThat(api.get(path + "/versus/" + cheat.user().id()).get("games").asInt()).isZero();
    assertThat(api.get(path + "/ratings").get("items")).hasSize(2);
    assertThat(api.request().get(path + "/matches.csv").asString().lines())
        .filteredOn(line -> line.startsWith(lost))
        .singleElement()
        .asString()
        .contains(",none,resigned,");
    assertThat(read("/moderation" + path + "/play").at("/counts/annulled").asInt()).isEqualTo(2);
  }

  @Test
  void twoCheatsAndTwoModeratorsAtOnceCorrectEachGameOnce() {
    List<TestSocket> cheats = List.of(account(api), account(api));
    TestSocket victim = account(api);
    TestSocket twin = account(api);
    beat(cheats.get(0), cheats.get(1));
    cheats.forEach(cheat -> beat(cheat, victim));
    beat(victim, account(api));
    beat(twin, account(api));

    assertThat(
            AtOnce.statuses(
                4,
                index ->
                    api.as(moderator, "reason", "staged")
                        .post("/moderation/players/{id}/annul", cheats.get(index % 2).user().id())))
        .containsOnly(200);

    assertSameRecords(victim, twin);
    assertThat(logOf(moderator)).hasSize(2);
  }

  @Test
  void theJobFinishesAnAnnulmentWhoseNodeDiedAndAGameThatEndsMeanwhileCounts() {
    TestSocket cheat = account(api);
    TestSocket victim = account(api);
    TestSocket twin = account(api);
    beat(cheat, victim);
    Duel running = Duel.start(victim, account(api), "rated", true);
    beat(twin, account(api));

    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              annulments.mark(cheat.user().id(), Instant.EPOCH);
              running.visitor().ok("game.resign", "game", running.id());
            });

    eventually().until(() -> entry(cheat, "all").isNull());
    eventually().until(() -> entry(victim, "all").get("games").asInt() == 1);
    assertSameRecords(victim, twin);
  }

  @Test
  void onlyTheLastDaysAreAnnulledAndTheMonthAndTheWeekForgetThem() {
    TestSocket cheat = account(api);
    String old = beat(cheat, account(api));
    double rating = rating(cheat);
    database.run(
        "update match_seat set ended_at = ended_at - interval '40 days' where game_id = ?", old);
    beat(cheat, account(api));

    assertThat(annul(cheat, "days", 30).get("games").asInt()).isEqualTo(1);

    assertThat(rating(cheat)).isCloseTo(rating, within(1.0));
    assertThat(entry(cheat, "all").get("games").asInt()).isEqualTo(1);
    assertThat(Stream.of("month", "week")).allMatch(board -> entry(cheat, board).isNull());
    beat(cheat, account(api));
    assertThat(entry(cheat, "week").get("games").asInt()).isEqualTo(1);
    assertThat(entry(cheat, "month").get("games").asInt()).isEqualTo(1);
  }

  @Test
  void gamesThatRelease01RecordedAreCorrectedNearlyAndSoAreThoseOfADeletedCheat() {
    TestSocket cheat = account(api);
    TestSocket victim = account(api);
    beat(victim, account(api));
    double rating = rating(victim);
    beat(cheat, victim);
    assertThat(rating(victim)).isLessThan(rating - 150);
    database.run(
        "update match_seat set opponent_rating = null, opponent_deviation = null where player_id = ?",
        victim.user().id());
    delete(cheat.user());

    annul(cheat);

    assertThat(rating(victim)).isCloseTo(rating, within(30.0));
  }

  @Test
  void aRefusedAnnulmentChangesNothing() {
    TestSocket colleague = connect(api, staff(Role.MODERATOR));
    TestSocket player = account(api);
    beat(colleague, player);
    String path = "/moderation/players/{id}/annul";

    problem(api.as(moderator, "reason", "x").post(path, colleague.user().id()), 403, "forbidden");
    problem(api.as(moderator, "reason", " ").post(path, player.user().id()), 400, "bad-text");
    problem(
        api.as(moderator, "reason", "x", "days", 0).post(path, player.user().id()),
        400,
        "bad-value");

    assertThat(entry(player, "all").get("games").asInt()).isEqualTo(1);
    assertThat(logOf(moderator)).isEmpty();
  }

  @Test
  void aPlayerWhoIsOffTheBoardsOrBannedHasARankNowhereAndKeepsTheirRating() {
    TestSocket player = account(api);
    TestSocket rival = account(api);
    beat(player, rival);
    player.ok(
        "game.resign", "game", player.ok("game.open", "level", "random").get("game").asText());
    String cpuBoard = "/leaderboard/cpu?level=random";
    assertThat(json(api.as(player.user()).get(cpuBoard), 200).hasNonNull("me")).isTrue();

    act(moderator, "off-boards", player.user());
    act(moderator, "off-boards", player.user());
    beat(player, rival);

    assertThat(BOARDS).allMatch(board -> entry(player, board).isNull());
    assertThat(json(api.as(player.user()).get(cpuBoard), 200).hasNonNull("me")).isFalse();
    assertThat(profile(player).findValues("rank")).isEmpty();
    assertThat(profile(player).at("/unranked/0/games").asInt()).isEqualTo(2);

    act(moderator, "ban", player.user());
    act(moderator, "on-boards", player.user());
    assertThat(profile(player).findValues("rank")).isEmpty();
    act(moderator, "unban", player.user());
    assertThat(profile(player).at("/ratings/0/rank")).isEqualTo(entry(player, "all").get("rank"));
    assertThat(logOf(moderator)).containsExactly("unban", "on-boards", "ban", "off-boards");
  }

  private void assertSameRecords(TestSocket player, TestSocket twin) {
    for (String board : BOARDS) {
      assertThat(figures(player, board)).as(board).isEqualTo(figures(twin, board));
    }
    assertThat(profile(player).get("people")).isEqualTo(profile(twin).get("people"));
  }

  private JsonNode figures(TestSocket player, String board) {
    return ((ObjectNode) entry(player, board)).remove(List.of("player", "rank"));
  }

  private JsonNode annul(TestSocket player, Object... fields) {
    return json(act(moderator, "annul", player.user(), fields), 200);
  }

  private static String beat(TestSocket winner, TestSocket loser) {
    String game = Duel.start(winner, loser, "rated", true).id();
    loser.ok("game.resign", "game", game);
    return game;
  }

  private JsonNode entry(TestSocket player, String period) {
    return json(api.as(player.user()).get("/leaderboard?period=" + period), 200).get("me");
  }

  private double rating(TestSocket player) {
    return entry(player, "all").get("rating").asDouble();
  }

  private JsonNode profile(TestSocket player) {
    return api.get("/players/{id}", player.user().id());
  }
}
