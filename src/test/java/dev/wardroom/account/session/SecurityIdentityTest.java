package dev.wardroom.account.session;

import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.quarkus.websockets.next.OpenConnections;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.net.http.HttpResponse;
import java.net.http.WebSocketHandshakeException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** How tokens become identities. {@code AccessTest} has the access to each shipped route. */
@QuarkusTest
class SecurityIdentityTest extends OnServer {
  private static final String EXPIRED_COOKIE = "wardroom_session=expired";

  /** It does not hold the traffic to the API's descriptions, which lack the probe's routes. */
  private final Api unchecked = new Api(api.port());

  @Inject OpenConnections connections;

  @Test
  void anIdentityNamesThePlayerAndHasTheRoleOfEveryRuleThatTheyMeet() {
    User account = api.account();

    assertThat(rolesOf(api.bot(account))).containsOnly("player");
    assertThat(rolesOf(api.guest())).containsOnly("player", Roles.PERSON);
    assertThat(rolesOf(account)).containsOnly("player", Roles.PERSON, Roles.ACCOUNT);
    assertThat(rolesOf(staff(Role.ADMIN)))
        .containsOnly("player", Roles.PERSON, Roles.ACCOUNT, Roles.MODERATOR, Roles.ADMIN);
  }

  @Test
  void aRouteWithoutAnAnnotationIsDeniedEvenToAnAdmin() {
    assertThat(refusal(unchecked.request().get("/probe/unannotated"), 401))
        .isEqualTo("unauthenticated/no-token{}");
    assertThat(refusal(unchecked.as(staff(Role.ADMIN)).get("/probe/unannotated"), 403))
        .isEqualTo("forbidden/closed-route{}");
  }

  @Test
  void aDenialNamesWhatTheCallerLacks() {
    User guest = api.guest();

    assertThat(refusal(api.as(api.bot(api.account())).get("/sessions"), 403))
        .isEqualTo("forbidden/needs-person{}");
    assertThat(refusal(api.as(guest).get("/me/bots"), 403)).isEqualTo("forbidden/needs-account{}");
    assertThat(refusal(api.as(guest).get("/moderation/log"), 403))
        .isEqualTo("forbidden/needs-role{\"role\":\"moderator\"}");
    assertThat(refusal(api.as(guest, "reason", "x").post("/moderation/players/x/password"), 403))
        .isEqualTo("forbidden/needs-role{\"role\":\"admin\"}");
  }

  @Test
  void aRouteTellsAnUnknownBearerTokenFromAnExpiredCookie() {
    Response unknown = api.request().header("Authorization", "Bearer junk").get("/me");
    Response expired = api.request().header("Cookie", EXPIRED_COOKIE).get("/me");

    assertThat(refusal(unknown, 401)).isEqualTo("unauthenticated/unknown-token{}");
    assertThat(refusal(expired, 401)).isEqualTo("unauthenticated/no-token{}");
    assertThat(List.of(unknown, expired))
        .allMatch(response -> "Bearer".equals(response.header("WWW-Authenticate")));
  }

  @Test
  void anUnknownTokenDoesNotKeepAnybodyFromBecomingAGuest() {
    api.request().header("Authorization", "Bearer junk").post("/guests").then().statusCode(201);
  }

  @Test
  void aHandshakeTellsAMissingTokenFromOneThatDoesNotWork() {
    assertThat(handshakeRefusal(Map.of())).isEqualTo("no-token");
    assertThat(handshakeRefusal(Map.of("Cookie", EXPIRED_COOKIE))).isEqualTo("unknown-token");
    assertThat(handshakeRefusal(Map.of("Authorization", "Bearer junk"))).isEqualTo("unknown-token");
  }

  /** If these fields move, measure a socket's heap again: see {@code detachFromRequest}. */
  @Test
  void anOpenSocketDoesNotKeepItsUpgradeRequest() {
    guest(api);

    assertThat(connections.listAll())
        .isNotEmpty()
        .extracting("securitySupport.routingContext")
        .containsOnlyNulls();
  }

  @Test
  void anAuthenticatedRequestStaysOnTheThreadsOfItsKind() {
    JsonNode seen = json(unchecked.as(api.guest()).get("/probe/identity"), 200);

    assertThat(seen.get("thread").asText()).startsWith("http-api");
  }

  /** Looking up a session that has been idle for an hour records its use, so a look-up shows. */
  @Test
  void whatDoesNotAskForTheCallerLooksUpNoToken() {
    User guest = api.guest();
    database.run(
        "update session set seen_at = now() - interval '1 day' where player_id = ?", guest.id());

    for (String path :
        List.of("/", "/index.html", "/q/health/live", "/q/metrics", "/api/v1/rulesets")) {
      unchecked.as(guest).basePath("").get(path).then().statusCode(200);
    }
    assertThat(idleSessionsOf(guest)).hasSize(1);

    api.as(guest).get("/me").then().statusCode(200);
    assertThat(idleSessionsOf(guest)).isEmpty();
  }

  private List<String> rolesOf(User user) {
    JsonNode seen = json(unchecked.as(user).get("/probe/identity"), 200);
    assertThat(seen.get("principal").asText()).isEqualTo(user.id());
    return seen.get("roles").valueStream().map(JsonNode::asText).toList();
  }

  private List<String> idleSessionsOf(User user) {
    return database.run(
        "select id from session where player_id = ? and seen_at < now() - interval '1 hour'",
        user.id());
  }

  private String handshakeRefusal(Map<String, String> headers) {
    Throwable failure = catchThrowable(() -> TestSocket.open(api.port(), null, headers));
    assertThat(failure).hasCauseInstanceOf(WebSocketHandshakeException.class);
    HttpResponse<?> response = ((WebSocketHandshakeException) failure.getCause()).getResponse();
    assertThat(response.statusCode()).isEqualTo(401);
    return Api.parse(String.valueOf(response.body())).get("reason").asText();
  }

  private static String refusal(Response response, int status) {
    JsonNode problem = json(response, status);
    return problem.get("code").asText()
        + "/"
        + problem.get("reason").asText()
        + problem.get("params");
  }
}
