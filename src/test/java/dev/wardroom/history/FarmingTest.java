package dev.wardroom.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class FarmingTest extends OnServer {

  private JsonNode entry(TestSocket player) {
    return Api.json(api.as(player.user()).get("/leaderboard"), 200).get("me");
  }

  private JsonNode resigned(Duel duel) {
    duel.visitor().ok("game.resign", "game", duel.id());
    return api.get("/matches/{id}", duel.id());
  }

  private Duel rated(TestSocket host, TestSocket visitor, String ruleset) {
    return Duel.start(host, visitor, "rated", true, "ruleset", ruleset);
  }

  @Test
  void eightAccountsThatResignThreePrivateGamesEachGiveNoMoreThanThreeHonestWins() {
    TestSocket honest = account(api);
    for (int game = 0; game < 3; game++) {
      rated(honest, account(api), "classic").place().winBy(honest);
    }

    TestSocket farmer = account(api);
    List<JsonNode> matches = new ArrayList<>();
    for (TestSocket puppet : Stream.generate(() -> account(api)).limit(8).toList()) {
      for (int game = 0; game < 3; game++) {
        String id = farmer.ok("game.open", "rated", true, "private", true).get("game").asText();
        puppet.ok("game.join", "game", id);
        matches.add(resigned(Duel.of(id, farmer, puppet)));
      }
    }

    assertThat(entry(farmer).get("rating").asDouble())
        .isLessThanOrEqualTo(entry(honest).get("rating").asDouble());
    assertThat(entry(farmer).get("rank").asInt()).isGreaterThan(entry(honest).get("rank").asInt());
    assertThat(entry(farmer).get("wins").asInt()).isEqualTo(3);
    assertThat(matches.subList(0, 3)).allMatch(match -> match.get("rated").asBoolean());
    assertThat(matches.subList(3, 24))
        .allSatisfy(
            match -> {
              assertThat(match.get("rated").asBoolean()).isFalse();
              assertThat(match.get("unratedReason").asText()).isEqualTo("quick-wins");
              assertThat(match.at("/seats/0").has("ratingAfter")).isFalse();
              assertThat(match.at("/seats/1/ratingAfter").asDouble())
                  .isLessThan(match.at("/seats/1/ratingBefore").asDouble());
            });
  }

  @Test
  void theAllowanceCoversAllRulesetsAndEndingsAndComesBackAfterAWeekAndRealGamesNeedNone() {
    TestSocket winner = account(api);
    TestSocket rival = account(api);
    for (String ruleset : List.of("salvo", "compact", "classic")) {
      assertThat(resigned(rated(winner, account(api), ruleset)).get("rated").asBoolean()).isTrue();
    }

    JsonNode oneShotEach = resigned(rated(winner, rival, "classic").place().miss(2));
    Duel late = rated(winner, rival, "classic").place().miss(2);
    if (late.mover().equals(winner)) {
      late.miss(1);
    }
    database.age(late.id(), Duration.ofSeconds(90));
    assertThat(late.ending().get("reason").asText()).isEqualTo("timeout");
    assertThat(List.of(oneShotEach, api.get("/matches/{id}", late.id())))
        .extracting(match -> match.get("unratedReason").asText())
        .containsOnly("quick-wins");
    assertThat(api.get("/players/{name}", winner.user().name()).at("/people/wins").asInt())
        .isEqualTo(5);

    JsonNode walkedAway = resigned(rated(winner, rival, "classic").place().miss(20));
    assertThat(walkedAway.get("rated").asBoolean()).isTrue();

    database.run(
        "update match_seat set ended_at = ended_at - interval '7 days' where player_id = ? and rated",
        winner.user().id());
    assertThat(resigned(rated(winner, rival, "classic")).get("rated").asBoolean()).isTrue();
  }

  @Test
  void threeLossesToOneRivalRankBelowOne() {
    TestSocket rival = account(api);
    TestSocket once = account(api);
    TestSocket thrice = account(api);

    resigned(rated(rival, once, "classic"));
    for (int game = 0; game < 3; game++) {
      resigned(rated(rival, thrice, "classic"));
    }

    assertThat(entry(thrice).get("games").asInt()).isEqualTo(3);
    assertThat(entry(thrice).get("rank").asInt()).isGreaterThan(entry(once).get("rank").asInt());
  }
}
