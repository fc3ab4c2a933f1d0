package dev.wardroom.signup;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Registration;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.AtOnce;
import dev.wardroom.testing.Modes;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.Locale;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RegistrationTest extends OnServer {
  private final User admin = staff(Role.ADMIN);

  @Test
  void aCodeLetsInAsManyAsItHasUsesHoweverTheyTypeIt() {
    JsonNode made = newCode(2);
    String code = made.get("code").asText();
    Modes.set(Registration.CODE, false);

    assertThat(made.get("link").asText()).endsWith("/register#" + code);
    assertRefused(register(null, null), "code-needed");
    assertRefused(register(null, "AAAAA-AAAAA"), "wrong-code");
    json(register(null, " " + code.toLowerCase(Locale.ROOT).replace('-', ' ')), 201);
    assertThat(AtOnce.statuses(4, index -> register(null, code)))
        .containsExactlyInAnyOrder(201, 403, 403, 403);
    assertThat(listed(made).get("used").asInt()).isEqualTo(2);
  }

  @Test
  void aRefusedNameOrPasswordSpendsNoUseAndNoNameIsCheckedWithoutACode() {
    String code = newCode(1).get("code").asText();
    Modes.set(Registration.CODE, true);

    assertRefused(
        api.as(null, "name", admin.name(), "password", User.PASSWORD).post("/accounts"),
        "code-needed");
    problem(
        api.as(null, "name", admin.name(), "password", User.PASSWORD, "signupCode", code)
            .post("/accounts"),
        409,
        "name-taken");
    problem(
        api.as(null, "name", Api.freshName(), "password", "short", "signupCode", code)
            .post("/accounts"),
        400,
        "bad-password");
    json(register(null, code), 201);
  }

  @Test
  void aRevokedOrExpiredCodeIsRefused() {
    JsonNode revoked = newCode(5);
    JsonNode expired = newCode(5);
    Modes.set(Registration.CODE, false);

    for (int time = 0; time < 2; time++) {
      api.as(admin)
          .delete("/moderation/signup-codes/{id}", revoked.get("id").asText())
          .then()
          .statusCode(204);
    }
    database.run(
        "update signup_code set expires_at = now() - interval '1 min' where id = ?",
        expired.get("id").asText());

    assertRefused(register(null, revoked.get("code").asText()), "wrong-code");
    assertRefused(register(null, expired.get("code").asText()), "wrong-code");
    assertThat(
            database.run("select action from moderation_entry where moderator_id = ?", admin.id()))
        .containsExactlyInAnyOrder("CREATE_CODE", "CREATE_CODE", "REVOKE_CODE");
  }

  @Test
  void aGuestNeedsACodeTooAndKeepsTheirId() {
    String code = newCode(1).get("code").asText();
    Modes.set(Registration.CODE, false);
    User guest = api.guest();

    assertRefused(register(guest, null), "code-needed");
    assertThat(User.of(json(register(guest, code), 201)).id()).isEqualTo(guest.id());
  }

  @Test
  void closedRefusesEvenACodeButMembersKeepTheirWaysIn() {
    String code = newCode(1).get("code").asText();
    Modes.set(Registration.CLOSED, false);

    assertRefused(register(null, code), "closed");
    assertRefused(register(api.guest(), code), "closed");
    json(api.as(api.bot(admin)).get("/me"), 200);
    json(api.as(null, "deviceCode", deviceCode(admin)).post("/sessions"), 201);
    json(api.as(null, "name", admin.name(), "password", User.PASSWORD).post("/sessions"), 201);
  }

  @Test
  void anOpenServerIgnoresACode() {
    JsonNode made = newCode(1);

    json(register(null, "junk"), 201);
    json(register(null, made.get("code").asText()), 201);
    assertThat(listed(made).get("used").asInt()).isZero();
  }

  @Test
  void membersOnlyEndsEveryWayInOfAGuest() {
    User guest = api.guest();
    String deviceCode = deviceCode(guest);
    Modes.set(Registration.OPEN, true);

    problem(api.request().post("/guests"), 403, "login-disabled");
    problem(api.as(guest).get("/me"), 401, "unauthenticated");
    problem(
        api.as(null, "code", deviceCode).post("/device-codes/lookup"), 401, "wrong-credentials");
    problem(api.as(null, "deviceCode", deviceCode).post("/sessions"), 401, "wrong-credentials");
    assertThat(api.get("/sessions/current").at("/logins/guests").asBoolean()).isFalse();
    assertThat(
            api.as(null, "name", admin.name(), "password", "a wrong one")
                .post("/sessions")
                .asString())
        .isEqualTo(
            api.as(null, "name", "nobody at all", "password", "a wrong one")
                .post("/sessions")
                .asString());
  }

  private JsonNode newCode(int uses) {
    return json(
        api.as(admin, "uses", uses, "reason", "Class 7B").post("/moderation/signup-codes"), 201);
  }

  private JsonNode listed(JsonNode made) {
    return json(api.as(admin).get("/moderation/signup-codes"), 200)
        .get("items")
        .valueStream()
        .filter(item -> item.get("id").equals(made.get("id")))
        .findAny()
        .orElseThrow();
  }

  private String deviceCode(User user) {
    return json(api.as(user).post("/me/device-codes"), 201).get("code").asText();
  }

  private Response register(User guest, String code) {
    return api.as(guest, "name", Api.freshName(), "password", User.PASSWORD, "signupCode", code)
        .post("/accounts");
  }

  private static void assertRefused(Response response, String reason) {
    problem(response, 403, "signup-refused");
    assertThat(json(response, 403).get("reason").asText()).isEqualTo(reason);
  }
}
