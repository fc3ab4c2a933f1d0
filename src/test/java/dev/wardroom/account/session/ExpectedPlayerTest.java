package dev.wardroom.account.session;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.RawHttp;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.specification.RequestSpecification;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ExpectedPlayerTest extends OnServer {
  private RequestSpecification tab(String shown, User cookie, Object... fields) {
    return api.as(null, fields)
        .cookie("wardroom_session", cookie.token())
        .header("Wardroom-Player", shown);
  }

  private int handshake(String shown, User cookie) {
    try (RawHttp http = new RawHttp("127.0.0.1", api.port())) {
      return http.send(
              RawHttp.head(
                  "GET /ws/v1?as=" + shown,
                  "Connection: Upgrade",
                  "Upgrade: websocket",
                  "Sec-WebSocket-Version: 13",
                  "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==",
                  "Cookie: wardroom_session=" + cookie.token()))
          .answer()
          .status();
    }
  }

  @Test
  void aTabThatShowsAnotherPlayerChangesAndLearnsNothing() {
    String shown = api.guest().id();
    User actual = api.account();

    problem(tab(shown, actual, "name", Api.freshName()).put("/me/name"), 409, "wrong-player");
    problem(tab(shown, actual).delete("/sessions/current"), 409, "wrong-player");
    problem(
        tab(shown, actual, "password", User.PASSWORD).post("/me/deletion"), 409, "wrong-player");
    problem(api.as(actual).queryParam("as", shown).get("/me/export"), 409, "wrong-player");
    assertThat(handshake(shown, actual)).isEqualTo(409);

    assertThat(json(tab(actual.id(), actual).get("/me"), 200).get("name").asText())
        .isEqualTo(actual.name());
    assertThat(handshake(actual.id(), actual)).isEqualTo(101);
  }

  @Test
  void aTabThatShowsNobodyNeitherReplacesNorRegistersAnotherTabsGuest() {
    User guest = api.guest();
    User account = api.account();

    problem(tab("none", guest).post("/guests"), 409, "wrong-player");
    problem(
        credentials(tab("none", guest), Api.freshName(), User.PASSWORD).post("/accounts"),
        409,
        "wrong-player");
    problem(
        credentials(tab("none", guest), account.name(), User.PASSWORD).post("/sessions"),
        409,
        "wrong-player");

    assertThat(json(api.as(guest).get("/me"), 200).get("kind").asText()).isEqualTo("guest");
  }

  @Test
  void anEndedLoginCountsAsNobody() {
    User guest = api.guest();
    tab(guest.id(), guest).delete("/sessions/current").then().statusCode(204);

    problem(
        credentials(tab(guest.id(), guest), Api.freshName(), User.PASSWORD).post("/accounts"),
        409,
        "wrong-player");
    json(tab("none", guest).post("/guests"), 201);
  }

  @Test
  void aValueThatIsNoIdIsNamed() {
    assertThat(problem(tab("Ann", api.guest()).get("/me"), 400, "bad-value"))
        .contains("Wardroom-Player");
  }
}
