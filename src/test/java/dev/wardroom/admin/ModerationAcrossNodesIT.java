package dev.wardroom.admin;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.account.Role;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.util.List;
import java.util.stream.Stream;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.Test;

class ModerationAcrossNodesIT extends OnCluster {
  private final User moderator = staff(Role.MODERATOR);

  private void act(User by, String action, User on, Object... fields) {
    api.as(by, Stream.concat(Stream.of("reason", "testing " + action), Stream.of(fields)).toArray())
        .post("/moderation/players/{name}/" + action, on.name())
        .then()
        .statusCode(Matchers.lessThan(300));
  }

  private List<String> logOf(User by) {
    return json(otherNode.as(by).get("/moderation/log?limit=100"), 200)
        .get("items")
        .valueStream()
        .filter(entry -> entry.at("/moderator/id").asText().equals(by.id()))
        .map(entry -> entry.get("action").asText())
        .toList();
  }

  @Test
  void aBanClosesThePlayersAndTheirBotsSocketsOnEveryNodeUntilItIsLifted() {
    User cheat = api.account();
    User bot = api.bot(cheat);
    List<TestSocket> sockets =
        List.of(connect(api, cheat), connect(otherNode, cheat), connect(otherNode, bot));
    Duel duel = Duel.start(sockets.get(0), account(api), "rated", true, "ruleset", "salvo");
    duel.visitor().ok("game.resign", "game", duel.id());

    act(moderator, "ban", cheat);

    assertThat(sockets).extracting(TestSocket::closeCode).containsOnly(4403);
    assertThat(
            problem(
                credentials(api.request(), cheat.name(), User.PASSWORD).post("/sessions"),
                403,
                "banned"))
        .contains("testing ban");
    problem(api.as(bot).get("/me"), 403, "banned");
    assertThat(api.get("/leaderboard?ruleset=salvo&limit=100").findValuesAsText("id"))
        .doesNotContain(cheat.id());
    act(moderator, "unban", cheat);
    connect(api, bot).ok("ping");
    assertThat(json(api.as(cheat).get("/leaderboard?ruleset=salvo"), 200).at("/me/wins").asInt())
        .isEqualTo(1);
    assertThat(logOf(moderator)).containsExactlyInAnyOrder("ban", "unban");
  }

  @Test
  void aModeratorMutesRenamesAndEndsAGame() {
    Duel duel = Duel.start(guest(otherNode), guest(api)).place().miss(2);
    TestSocket loud = duel.host();
    String name = Api.freshName();

    act(moderator, "mute", loud.user(), "minutes", 10);
    assertThat(loud.ask("chat.send", "text", "hello").get("retryAfterMs").asLong())
        .isBetween(1L, 600_000L);
    act(moderator, "mute", loud.user(), "minutes", 0);
    loud.ok("chat.send", "game", duel.id(), "text", "hello");
    loud.ok("chat.join", "game", duel.id());
    act(moderator, "remove-messages", loud.user());
    assertThat(loud.next("chat.removed").get("game").asText()).isEqualTo(duel.id());
    act(moderator, "rename", loud.user(), "name", name);
    assertThat(loud.next("player.updated").at("/player/name").asText()).isEqualTo(name);
    assertThat(
            json(api.as(moderator).get("/moderation/players/{name}", name), 200)
                .at("/games/0")
                .asText())
        .isEqualTo(duel.id());
    api.as(moderator, "reason", "stuck")
        .post("/moderation/games/{id}/end", duel.id())
        .then()
        .statusCode(204);

    assertThat(duel.ending().get("reason").asText()).isEqualTo("aborted");
    assertThat(logOf(moderator))
        .containsExactlyInAnyOrder("mute", "mute", "remove-messages", "rename", "end-game");
  }
}
