package dev.wardroom.account;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class AccountTest extends OnServer {

  @Test
  void aGuestGetsAReadableNameAndAGuardedCookie() {
    Response response = api.request().post("/guests");
    User guest = User.of(json(response, 201));

    assertThat(guest.name()).matches("[A-Z][a-z]+[A-Z][a-z]+\\d+");
    assertThat(response.header("Set-Cookie"))
        .contains("HttpOnly", "SameSite=Lax")
        .doesNotContain("Secure");
    assertThat(json(api.request().cookies(response.cookies()).get("/me"), 200).get("kind").asText())
        .isEqualTo("guest");
  }

  @Test
  void forwardingHeadersCountForNothingWithoutAConfiguredProxy() {
    assertThat(
            api.request().header("X-Forwarded-Proto", "https").post("/guests").header("Set-Cookie"))
        .doesNotContain("Secure");
  }

  @Test
  void neitherTokensNorPasswordsAreStored() {
    User user = api.account();

    String stored =
        database
            .run(
                "select player::text || session::text from player join session on player_id = player.id where player.id = ?",
                user.id())
            .get(0);

    assertThat(stored)
        .contains("$argon2id$v=19$m=256,t=2,p=1$")
        .doesNotContain(user.token(), User.PASSWORD);
  }

  @Test
  void aLongPasswordCountsToItsLastCharacterInAnyUnicodeForm() {
    String name = Api.freshName();
    String stem = "é".repeat(200);
    json(credentials(api.request(), name, stem + "1").post("/accounts"), 201);

    problem(
        credentials(api.request(), name, stem + "2").post("/sessions"), 401, "wrong-credentials");
    json(credentials(api.request(), name, "e\u0301".repeat(200) + "1").post("/sessions"), 201);
    assertThat(
            problem(
                credentials(api.request(), Api.freshName(), "seven77").post("/accounts"),
                400,
                "bad-password"))
        .contains("8 to 256");
    problem(
        credentials(api.request(), Api.freshName(), "x".repeat(257)).post("/accounts"),
        400,
        "bad-password");
  }

  @Test
  void aNameIsTakenInEveryFormThatLooksLikeIt() {
    json(credentials(api.request(), "José Costa", User.PASSWORD).post("/accounts"), 201);

    for (String name :
        List.of(
            "Jose\u0301 Costa",
            " JOSÉ COSTA ",
            "José Cоsta",
            "ADMIN",
            "аdmin",
            api.guest().name())) {
      problem(credentials(api.request(), name, User.PASSWORD).post("/accounts"), 409, "name-taken");
    }
    for (String name : List.of("a\0b", "a\u200fb", "x")) {
      problem(credentials(api.request(), name, User.PASSWORD).post("/accounts"), 400, "bad-name");
      problem(
          credentials(api.request(), name, User.PASSWORD).post("/sessions"),
          401,
          "wrong-credentials");
    }
    assertThat(api.get("/players/{name}", "jose\u0301 costa").at("/player/name").asText())
        .isEqualTo("José Costa");
  }

  @Test
  void nobodyLogsInAsAGuest() {
    problem(
        credentials(api.request(), api.guest().name(), "").post("/sessions"),
        401,
        "wrong-credentials");
  }

  @ParameterizedTest
  @ValueSource(strings = {"https://elsewhere.example", "http://127.0.0.1:1", "null"})
  void aForeignOriginChangesNothingAndOpensNoSocket(String origin) {
    User user = api.guest();

    assertThat(
            problem(
                api.as(user).header("Origin", origin).delete("/sessions/current"),
                403,
                "foreign-origin"))
        .contains("WARDROOM_PUBLIC_URL");
    assertThat(
            refusedUpgrade(Map.of("Cookie", "wardroom_session=" + user.token(), "Origin", origin)))
        .isEqualTo(403);
    json(api.as(user).header("Origin", origin).get("/me"), 200);
  }

  @Test
  void aSocketNeedsATokenThatWorks() {
    User user = api.guest();

    assertThat(refusedUpgrade(Map.of())).isEqualTo(401);
    assertThat(refusedUpgrade(Map.of("Authorization", "Bearer nonsense"))).isEqualTo(401);
    Map<String, String> browser =
        Map.of(
            "Cookie",
            "wardroom_session=" + user.token(),
            "Origin",
            "http://127.0.0.1:" + api.port());
    try (TestSocket socket = TestSocket.open(api.port(), user, browser)) {
      assertThat(socket.next("hello").at("/player/id").asText()).isEqualTo(user.id());
    }
  }

  private int refusedUpgrade(Map<String, String> headers) {
    Throwable failure = catchThrowable(() -> TestSocket.open(api.port(), null, headers));
    return ((WebSocketHandshakeException) failure.getCause()).getResponse().statusCode();
  }
}
