package dev.wardroom.privacy;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.Ids;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PrivacyTest extends OnServer {

  @Test
  void theExportHoldsMyDataAndNoSecret() {
    Duel duel = Duel.start(account(api), guest(api));
    User me = duel.host().user();
    String other = duel.visitor().user().name();
    IntStream.range(0, 101)
        .forEach(number -> duel.host().ok("chat.send", "game", duel.id(), "text", "#" + number));
    duel.host().ok("game.resign", "game", duel.id());
    api.as(me).put("/blocks/{name}", other).then().statusCode(204);
    api.as(me, "player", other, "reason", "rude").post("/reports").then().statusCode(204);

    JsonNode export = json(api.as(me).get("/me/export"), 200);

    assertThat(
            Stream.of(
                    "/account/player/id",
                    "/matches/0/id",
                    "/blocks/0/name",
                    "/reports/0/reason",
                    "/messages/100/text",
                    "/sessions/0/method")
                .map(field -> export.at(field).asText()))
        .containsExactly(me.id(), duel.id(), other, "rude", "#100", "password");
    assertThat(export.toString()).doesNotContain(me.token(), "argon2");
  }

  @Test
  void theExportHasUnfinishedGamesWithoutTheOpponentsSecrets() {
    Duel duel = Duel.start(guest(api), guest(api)).place().miss(2);

    JsonNode game = json(api.as(duel.host().user()).get("/me/export"), 200).at("/games/0");

    assertThat(game.get("game").asText()).isEqualTo(duel.id());
    assertThat(game.get("events")).isEqualTo(duel.state().get("events"));
    assertThat(game.findValues("direction")).hasSameSizeAs(game.get("fleet")).isNotEmpty();
  }

  @Test
  void deletingAnAccountLeavesOpponentsTheirMatchesAndTheNameNowhere() {
    String name = "Leaver" + Ids.next();
    User leaver =
        User.of(json(credentials(api.request(), name, User.PASSWORD).post("/accounts"), 201));
    User bot = api.bot(leaver);
    Duel finished = Duel.start(connect(api, leaver), account(api), "rated", true).place();
    finished.winBy(finished.host());
    Duel unfinished =
        Duel.start(finished.host(), finished.visitor(), "rated", true).place().miss(2);
    finished.host().ok("game.open", "private", true);
    finished.host().ok("chat.send", "text", "I am " + name);

    problem(
        api.as(leaver, "password", "not it at all").post("/me/deletion"), 403, "wrong-password");
    api.as(leaver, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);

    assertThat(finished.host().closeCode()).isEqualTo(4401);
    problem(api.as(bot).get("/me"), 401, "unauthenticated");
    JsonNode matches =
        api.get("/players/{name}/matches", finished.visitor().user().name()).get("items");
    assertThat(matches)
        .extracting(
            match -> match.at("/seats/0/player/name").asText() + " " + match.get("reason").asText())
        .containsExactly("Anonymous resigned", "Anonymous sunk");
    assertThat(api.get("/matches/{id}", unfinished.id()).toString()).doesNotContain(name);
    finished.visitor().refused("unknown-player", "game.rematch", "game", unfinished.id());
    assertThat(
            database.run(
                "select id from game where position(convert_to(?, 'UTF8') in log) > 0", name))
        .isEmpty();
    assertThat(
            database
                .run(
                    "select query_to_xml('select * from ' || tablename, true, true, '') from pg_tables where schemaname = 'public' and tablename <> 'game'")
                .toString())
        .doesNotContainIgnoringCase(name);
    assertThat(database.run("select ruleset from standing where player_id = ?", leaver.id()))
        .isEmpty();
    json(credentials(api.request(), name, User.PASSWORD).post("/accounts"), 201);
  }
}
