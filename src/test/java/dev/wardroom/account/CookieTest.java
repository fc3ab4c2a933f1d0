package dev.wardroom.account;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** A browser's cookies beside those of release 0.1, and of other servers on the same host. */
@QuarkusTest
class CookieTest extends OnServer {
  private static final String SHARED = "wardroom_session";
  private static final String OTHER_SERVERS = SHARED + "_0123abcd";
  private static final String FOREIGN_TOKEN = "x".repeat(43);

  private final Map<String, String> jar = new HashMap<>();

  private Response send(Api node, Function<RequestSpecification, Response> request) {
    Response response = request.apply(node.request().cookies(jar));
    response
        .detailedCookies()
        .forEach(
            cookie ->
                jar.compute(
                    cookie.getName(),
                    (name, old) -> cookie.getMaxAge() == 0 ? null : cookie.getValue()));
    return response;
  }

  private User enter() {
    return User.of(json(send(api, request -> request.post("/guests")), 201));
  }

  private void logOut() {
    send(api, request -> request.delete("/sessions/current")).then().statusCode(204);
  }

  /** As a page asks when it loads. Empty for nobody. */
  private String whoAmI() {
    return json(send(api, request -> request.get("/sessions/current")), 200)
        .at("/player/id")
        .asText();
  }

  @Test
  void everyLoginUsesTheSameTwoCookiesAndEitherIsEnough() {
    User guest = enter();

    assertThat(jar).hasSize(2).containsKey(SHARED);
    assertThat(api.request().post("/guests").cookies()).containsOnlyKeys(jar.keySet());
    jar.forEach(
        (name, token) ->
            assertThat(json(api.request().cookie(name, token).get("/me"), 200).get("id").asText())
                .isEqualTo(guest.id()));
    logOut();
    assertThat(jar).isEmpty();
  }

  @Test
  void anotherServersLoginIsNeitherOverwrittenNorCleared() {
    Map<String, String> theirs = Map.of(SHARED, FOREIGN_TOKEN, OTHER_SERVERS, FOREIGN_TOKEN);
    jar.putAll(theirs);
    assertThat(whoAmI()).isEmpty();

    User guest = enter();
    assertThat(whoAmI()).isEqualTo(guest.id());
    String header = jar.entrySet().stream().map(Object::toString).collect(Collectors.joining("; "));
    try (TestSocket socket = TestSocket.open(api.port(), guest, Map.of("Cookie", header))) {
      assertThat(socket.next("hello").at("/player/id").asText()).isEqualTo(guest.id());
    }
    logOut();

    assertThat(whoAmI()).isEmpty();
    assertThat(jar).containsAllEntriesOf(theirs);
  }

  @Test
  void aGuestFromBeforeTheUpgradeStaysEvenIfAnOldServerThenTakesTheSharedCookie() {
    User guest = api.guest();
    jar.put(SHARED, guest.token());
    assertThat(whoAmI()).isEqualTo(guest.id());

    jar.put(SHARED, FOREIGN_TOKEN);

    assertThat(whoAmI()).isEqualTo(guest.id());
  }

  @Test
  void aProgramThatKnowsOnlyTheSharedCookieGetsItsNewToken() {
    jar.put(SHARED, api.guest().token());

    Response registered =
        send(
            api, request -> credentials(request, Api.freshName(), User.PASSWORD).post("/accounts"));

    assertThat(jar).containsEntry(SHARED, json(registered, 201).get("token").asText());
  }

  @Test
  void aLoginOnAnOldNodeHoldsOnTheNewOnes() {
    enter();
    User later = api.account();

    jar.put(SHARED, later.token());

    assertThat(whoAmI()).isEqualTo(later.id());
    assertThat(jar.values()).containsOnly(later.token());
  }

  @Test
  void aLoginUnderTheNameFromBeforeARestoreHoldsButDoesNotComeBackAfterALogout() {
    User before = api.guest();
    jar.put(OTHER_SERVERS, before.token());
    assertThat(whoAmI()).isEqualTo(before.id());

    User later = enter();
    assertThat(whoAmI()).isEqualTo(later.id());
    logOut();

    assertThat(whoAmI()).isEmpty();
  }
}
