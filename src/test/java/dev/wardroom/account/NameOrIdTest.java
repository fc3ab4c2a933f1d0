package dev.wardroom.account;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

@QuarkusTest
class NameOrIdTest extends OnServer {
  private String idAt(String nameOrId) {
    return api.get("/players/{name}", nameOrId).at("/player/id").asText();
  }

  @Test
  void anIdStaysWithItsPlayerWhenTheirOldNameChangesHands() {
    TestSocket ann = account(api);
    TestSocket bob = guest(api);
    String id = ann.user().id();
    Duel duel = Duel.start(ann, bob).place().miss(2);
    bob.ok("game.resign", "game", duel.id());
    String name = Api.freshName();
    json(api.as(ann.user(), "name", name).put("/me/name"), 200);
    User heir = api.account();
    json(api.as(heir, "name", ann.user().name()).put("/me/name"), 200);

    assertThat(idAt(id)).isEqualTo(id);
    assertThat(idAt(ann.user().name())).isEqualTo(heir.id());
    assertThat(api.get("/players?search={id}", id).at("/items/0/name").asText()).isEqualTo(name);
    assertThat(api.get("/players/{name}/versus/{other}", id, bob.user().id()).get("wins").asInt())
        .isEqualTo(1);
    for (String route : List.of("matches", "matches.csv", "matches.jsonl")) {
      assertThat(api.request().get("/players/{name}/" + route, id).asString()).contains(duel.id());
    }
    bob.ok("challenge.create", "to", id, "turnSeconds", 3600);
    ann.next("challenge.offered");
    api.as(bob.user()).put("/blocks/{name}", id).then().statusCode(204);
    assertThat(json(api.as(bob.user()).get("/blocks"), 200).findValuesAsText("id"))
        .containsExactly(id);
    api.as(bob.user(), "player", id, "reason", "Rude").post("/reports").then().statusCode(204);
    JsonNode login = json(credentials(api.request(), id, User.PASSWORD).post("/sessions"), 201);
    assertThat(login.at("/player/name").asText()).isEqualTo(name);
    JsonNode file = json(api.as(staff(Role.MODERATOR)).get("/moderation/players/{name}", id), 200);
    assertThat(file.at("/player/name").asText()).isEqualTo(name);
  }

  @Test
  void noNameCanStandInForAnId() {
    User victim = api.guest();
    User other = api.account();
    problem(api.as(other, "name", victim.id()).put("/me/name"), 409, "name-taken");
    problem(api.as(other, "name", victim.id()).post("/me/bots"), 409, "name-taken");
    problem(
        credentials(api.request(), victim.id(), User.PASSWORD).post("/accounts"),
        409,
        "name-taken");

    // Release 0.1 let such a name be taken.
    database.run(
        "update player set name = ?, folded_name = ? where id = ?",
        victim.id(),
        victim.id().toLowerCase(Locale.ROOT),
        other.id());
    assertThat(idAt(victim.id())).isEqualTo(victim.id());
    assertThat(idAt(victim.id() + " ")).isEqualTo(other.id());
  }

  @Test
  void aNameThatOnlyHasTheFormOfAnIdIsStillAName() {
    User user = api.account();
    json(api.as(user, "name", "Hornblower").put("/me/name"), 200);
    assertThat(idAt("Hornblower")).isEqualTo(user.id());
    assertThat(idAt("hornBLOWER")).isEqualTo(user.id());
  }

  @Test
  void onlyItsOwnerReachesABotByItsIdAndNobodyOnceItIsDeleted() {
    User owner = api.account();
    User bot = api.bot(owner);
    problem(api.as(api.account()).delete("/me/bots/{name}", bot.id()), 404, "unknown-player");
    json(api.as(owner, "label", "second").post("/me/bots/{name}/tokens", bot.id()), 201);
    api.as(owner).delete("/me/bots/{name}", bot.id()).then().statusCode(204);

    problem(api.as(owner).delete("/me/bots/{name}", bot.id()), 404, "unknown-player");
    assertThat(problem(api.request().get("/players/{name}", bot.id()), 404, "unknown-player"))
        .contains("deleted");
  }

  @Test
  void aPrivateMatchIsInAHistoryOnlyForTheTwoWhoPlayedIt() {
    TestSocket host = guest(api);
    TestSocket friend = guest(api);
    String game = host.ok("game.open", "private", true).get("game").asText();
    friend.ok("game.join", "game", game);
    Duel.of(game, host, friend).place().miss(2);
    friend.ok("game.resign", "game", game);

    for (String route : List.of("matches", "matches.csv", "matches.jsonl")) {
      String path = "/players/" + host.user().id() + "/" + route;
      assertThat(api.as(host.user()).get(path).asString()).contains(game);
      assertThat(api.as(friend.user()).get(path).asString()).contains(game);
      assertThat(api.as(api.guest()).get(path).asString()).doesNotContain(game);
      assertThat(api.request().get(path).asString()).doesNotContain(game);
    }
  }
}
