package dev.wardroom.account;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AccountAcrossNodesIT extends OnCluster {

  @Test
  void aGuestWhoRegistersKeepsIdHistoryAndSockets() {
    Duel duel = Duel.start(guest(otherNode), guest(api));
    duel.visitor().ok("game.resign", "game", duel.id());
    User guest = duel.host().user();
    TestSocket follower = guest(otherNode);
    follower.ok("players.follow", "players", List.of(guest.id()));
    follower.next("players.state");

    User account =
        User.of(
            json(
                credentials(api.as(guest), Api.freshName(), User.PASSWORD).post("/accounts"), 201));

    assertThat(account.id()).isEqualTo(guest.id());
    assertThat(
            api.get("/players/{name}/matches", account.name())
                .at("/items/0/seats/0/player/name")
                .asText())
        .isEqualTo(account.name());
    assertThat(duel.host().next("player.updated").at("/player/kind").asText()).isEqualTo("account");
    assertThat(follower.next("players.state").at("/players/0/name").asText())
        .isEqualTo(account.name());
    problem(api.as(guest).get("/me"), 401, "unauthenticated");
    Duel.start(duel.host(), account(api), "rated", true);
  }

  @Test
  void loggingOutEndsThatSessionAndItsSocketsOnEveryNodeButNoOtherSession() {
    User phone = api.account();
    User laptop =
        User.of(
            json(
                credentials(
                        api.request(), " " + phone.name().toUpperCase(Locale.ROOT), User.PASSWORD)
                    .post("/sessions"),
                201));
    List<TestSocket> phones = List.of(connect(api, phone), connect(otherNode, phone));
    TestSocket laptops = connect(api, laptop);

    api.as(phone).delete("/sessions/current").then().statusCode(204);

    assertThat(phones).extracting(TestSocket::closeCode).containsOnly(4401);
    problem(otherNode.as(phone).get("/me"), 401, "unauthenticated");
    laptops.ok("ping");
  }

  @Test
  void ofSeveralWhoRegisterOneNameAtOnceOneGetsIt() {
    String name = Api.freshName();

    List<Integer> statuses =
        Stream.of(api, otherNode, api, otherNode)
            .map(
                node ->
                    CompletableFuture.supplyAsync(
                        () ->
                            credentials(node.request(), name, User.PASSWORD)
                                .post("/accounts")
                                .statusCode(),
                        task -> new Thread(task).start()))
            .toList()
            .stream()
            .map(CompletableFuture::join)
            .toList();

    assertThat(statuses).containsExactlyInAnyOrder(201, 409, 409, 409);
  }

  private User logIn(String name, String password) {
    return User.of(
        json(
            credentials(
                    api.request().header("User-Agent", "Mozilla/5.0 (Android 15) Firefox/140.0"),
                    name,
                    password)
                .post("/sessions"),
            201));
  }

  @Test
  void aNewNameReachesOpenSocketsAndGamesAndFreesTheOldOne() {
    Duel duel = Duel.start(account(otherNode), guest(api));
    User user = duel.host().user();
    String name = Api.freshName();

    problem(api.as(user, "name", duel.visitor().user().name()).put("/me/name"), 409, "name-taken");
    json(api.as(user, "name", name).put("/me/name"), 200);

    assertThat(duel.host().next("player.updated").at("/player/name").asText()).isEqualTo(name);
    duel.visitor().ok("game.watch", "game", duel.id());
    assertThat(duel.visitor().game(duel.id(), "placing").at("/seats/0/player/name").asText())
        .isEqualTo(name);
    assertThat(logIn(name, User.PASSWORD).id()).isEqualTo(user.id());
    json(credentials(api.request(), user.name(), User.PASSWORD).post("/accounts"), 201);
  }

  @Test
  void aLogoutOrAGameThatNoNodeAnnouncedStillReachesTheSocket() {
    TestSocket loggedOut = guest(api);
    TestSocket seated = guest(api);
    String game = guest(otherNode).ok("game.open", "private", true).get("game").asText();

    database.run("delete from session where player_id = ?", loggedOut.user().id());
    database.run("insert into held_seat values (?, ?, false)", seated.user().id(), game);

    assertThat(loggedOut.closeCode()).isEqualTo(4401);
    assertThat(seated.next("game.state").get("game").asText()).isEqualTo(game);
  }

  @Test
  void allNodesUseTheSameTwoCookiesAndEitherIsEnough() {
    Response entered = api.request().post("/guests");
    User guest = User.of(json(entered, 201));
    Map<String, String> cookies = entered.cookies();

    assertThat(otherNode.request().post("/guests").cookies())
        .hasSize(2)
        .containsOnlyKeys(cookies.keySet());
    cookies.forEach(
        (name, token) ->
            assertThat(
                    json(otherNode.request().cookie(name, token).get("/me"), 200)
                        .get("id")
                        .asText())
                .isEqualTo(guest.id()));
  }
}
