package dev.wardroom.tournament;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Registration;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Modes;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Tournaments on a server that is private, or is due for maintenance. */
@QuarkusTest
class ClubTournamentTest extends WithCups {
  private static final String MAINTENANCE = "/moderation/site/maintenance";

  private final User admin = staff(Role.ADMIN);

  private final List<String> made = new ArrayList<>();

  @AfterEach
  void cleanUp() {
    made.forEach(id -> api.as(admin).post("/tournaments/{id}/cancel", id));
    endMaintenance();
  }

  private void endMaintenance() {
    api.as(admin).delete(MAINTENANCE).then().statusCode(204);
  }

  @Test
  void aScreenLinkOpensOneBigScreenAndNothingElseUntilItIsRevoked() {
    String id = create("Club night");
    String other = create("Another night");
    Modes.set(Registration.CLOSED, true);
    String replaced = newKey(admin, id);
    String key = newKey(admin, id);
    String own = "/tournaments/" + id;

    for (String path :
        List.of(own, own + "/standings", own + "/pairings", "/live-games?tournament=" + id)) {
      json(onScreen(key, path), 200);
      problem(onScreen(replaced, path), 401, "unauthenticated");
      problem(onScreen(key, path.replace(id, other)), 401, "unauthenticated");
    }
    for (String path :
        List.of(
            "/live-games",
            "/tournaments",
            own + "/log",
            own + "/standings.csv",
            "/players/" + id,
            "/leaderboard?tournament=" + id,
            "/tournaments/" + other + "?tournament=" + id)) {
      problem(onScreen(key, path), 401, "unauthenticated");
    }
    api.as(admin).delete(own + "/screen-link").then().statusCode(204);
    problem(onScreen(key, own), 401, "unauthenticated");
  }

  @Test
  void aBanEndsTheLinksThatThePlayerMade() {
    String id = create("Club night");
    User moderator = staff(Role.MODERATOR);
    String key = newKey(moderator, id);
    Modes.set(Registration.CLOSED, true);

    api.as(admin, "reason", "A test")
        .post("/moderation/players/{name}/ban", moderator.id())
        .then()
        .statusCode(204);

    problem(onScreen(key, "/tournaments/" + id), 401, "unauthenticated");
  }

  @Test
  void onlyAPublicTournamentsLinkHasItsName() {
    String open = create("Tom's \"<cup>\"");
    String hidden = create("Secret cup", "private", true);

    eventually()
        .untilAsserted(
            () ->
                assertThat(page("/tournament/" + open))
                    .contains(
                        "og:title\" content=\"Tom's &quot;&lt;cup&gt;&quot;\"",
                        "A Swiss Battleship tournament with 0 entrants."));
    assertThat(page("/tournament/" + hidden)).isEqualTo(page("/"));
    Modes.set(Registration.CLOSED, true);
    assertThat(page("/tournament/" + open)).isEqualTo(page("/screen/" + open)).isEqualTo(page("/"));
  }

  @Test
  void maintenanceCountsARunningGameAndHoldsTheNextWithNoForfeit() {
    List<TestSocket> two = guests(2);
    String id = start(two, "bestOf", 3, "pauseSeconds", 0, "turnSeconds", 300);
    JsonNode game = two.get(0).next("game.state");
    int seat = game.get("you").asInt();
    Duel first =
        Duel.of(game.get("game").asText(), two.get(seat), two.get(1 - seat)).place().miss(2);

    api.as(admin).put(MAINTENANCE).then().statusCode(204);
    problem(api.as(admin).post("/tournaments/{id}/start", entered(guests(2))), 503, "maintenance");
    first.visitor().ok("game.resign", "game", first.id());
    eventually()
        .until(() -> pairing(id).at("/score/0").asInt() + pairing(id).at("/score/1").asInt() == 1);
    passAnHourOf(id);

    assertThat(pairing(id).get("games")).hasSize(1);
    assertThat(pairing(id).get("decision").isNull()).isTrue();
    endMaintenance();
    eventually().until(() -> pairing(id).get("games").size() == 2);
  }

  @Test
  void aLeaguesDeadlineThatPassesDuringMaintenanceIsMovedAndForfeitsNobody() {
    String id = start(guests(2), "roundHours", 1);

    api.as(admin).put(MAINTENANCE).then().statusCode(204);
    passAnHourOf(id);
    assertThat(pairing(id).get("decision").isNull()).isTrue();
    endMaintenance();

    eventually()
        .until(
            () ->
                pairing(id).at("/progress/deadline").asLong()
                    > System.currentTimeMillis() + Duration.ofMinutes(50).toMillis());
  }

  /** Returns once the director has looked at the tournament again. */
  private void passAnHourOf(String id) {
    // A pass that began before the switch has ended once a later one is seen.
    awaitPass(id);
    database.run(
        """
        with pairings as (
          update tournament_pairing set deadline = deadline - interval '61 min', next_game_at = next_game_at - interval '61 min'
          where tournament_id = ?)
        update tournament set deadline = deadline - interval '61 min', seen_at = seen_at - interval '61 min' where id = ?""",
        id,
        id);
    awaitPass(id);
  }

  private void awaitPass(String id) {
    database.run("update tournament set due_at = 'epoch' where id = ?", id);
    eventually()
        .until(
            () ->
                database
                    .run("select id from tournament where id = ? and due_at = 'epoch'", id)
                    .isEmpty());
  }

  private String create(String name, Object... settings) {
    Object[] fields =
        Stream.concat(Stream.of("name", name, "format", "swiss"), Stream.of(settings)).toArray();
    String id = json(api.as(admin, fields).post("/tournaments"), 201).get("id").asText();
    made.add(id);
    return id;
  }

  private String entered(List<TestSocket> entrants, Object... settings) {
    String id = create("Club night", settings);
    entrants.forEach(
        each -> api.as(each.user()).put("/tournaments/{id}/entry", id).then().statusCode(204));
    return id;
  }

  private String start(List<TestSocket> entrants, Object... settings) {
    String id = entered(entrants, settings);
    api.as(admin).post("/tournaments/{id}/start", id).then().statusCode(204);
    return id;
  }

  private JsonNode pairing(String id) {
    return api.get("/tournaments/{id}/pairings", id).at("/items/0");
  }

  private String newKey(User maker, String id) {
    return json(api.as(maker).post("/tournaments/{id}/screen-link", id), 201).get("key").asText();
  }

  private Response onScreen(String key, String path) {
    return api.request().header("Wardroom-Screen", key).get(path);
  }

  private String page(String path) {
    return api.request().basePath("").get(path).asString();
  }
}
