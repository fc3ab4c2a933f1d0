package dev.wardroom.account.device;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.account.PlayerManagement;
import dev.wardroom.account.Players;
import dev.wardroom.account.Role;
import dev.wardroom.account.session.Session;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class DeviceCodeTest extends OnServer {
  @Inject DeviceCodes codes;
  @Inject RateLimits limits;
  @Inject PlayerManagement management;
  @Inject Players players;

  @Test
  void aGuestContinuesTheirGameOnAnotherDeviceAndTheCodeIsThenSpent() {
    TestSocket laptop = guest(api);
    Duel duel = Duel.start(laptop, guest(api)).place();
    String code = codeOf(laptop.user());
    assertThat(database.run("select device_code::text from device_code"))
        .noneMatch(row -> row.contains(code) || row.contains(code.replace("-", "")));
    assertThat(json(lookUp(code), 200).get("id").asText()).isEqualTo(laptop.user().id());

    Response answer = redeem(code.toLowerCase(Locale.ROOT).replace('-', ' '));
    User phone = User.of(json(answer, 201));

    assertThat(answer.cookies()).containsValue(phone.token());
    assertThat(phone.token()).isNotEqualTo(laptop.user().token());
    assertThat(connect(api, phone).game(duel.id(), "playing").get("you").asInt())
        .isEqualTo(laptop.game(duel.id(), "playing").get("you").asInt());
    json(api.as(laptop.user()).get("/me"), 200);
    assertDead(code);
  }

  @ParameterizedTest
  @ValueSource(strings = {"expiry", "logout", "new password", "reset", "ban", "deletion"})
  void aCodeEndsWith(String event) {
    User user = api.account();
    String code = codeOf(user);

    switch (event) {
      case "expiry" ->
          database.run(
              "update device_code set expires_at = expires_at - interval '301 s' where player_id = ?",
              user.id());
      case "logout" -> api.as(user).delete("/sessions/current");
      case "new password" ->
          api.as(user, "current", User.PASSWORD, "password", "a newer password")
              .put("/me/password");
      case "reset" -> management.resetPassword(players.byId(user.id()));
      case "ban" -> {
        management.ban(players.byId(user.id()), "Rude");
        management.ban(players.byId(user.id()), null);
      }
      default -> api.as(user, "password", User.PASSWORD).post("/me/deletion");
    }

    assertDead(code);
  }

  @Test
  void whenAGuestRegistersTheirOtherDeviceBecomesTheAccountsAndTheirCodesEnd() {
    User laptop = api.guest();
    User phone = User.of(json(redeem(codeOf(laptop)), 201));
    String unused = codeOf(phone);

    json(api.as(laptop, "name", Api.freshName(), "password", User.PASSWORD).post("/accounts"), 201);

    assertThat(json(api.as(phone).get("/sessions/current"), 200).get("method").asText())
        .isEqualTo("password");
    problem(api.as(phone, "password", "").post("/me/deletion"), 403, "wrong-password");
    assertDead(unused);
  }

  @Test
  void aGuestsSessionAndCodeDoNotOpenAnAccountThatAnOlderNodeMadeOfThem() {
    User guest = api.guest();
    String code = codeOf(guest);

    database.run("update player set kind = 'ACCOUNT' where id = ?", guest.id());

    problem(api.as(guest).get("/me"), 401, "unauthenticated");
    problem(redeem(code), 401, "wrong-credentials");
  }

  @ParameterizedTest
  @EnumSource(names = {"SSO", "BEARER"})
  void aLoginThroughSingleSignOnCannotBeCopied(Session.Method method) {
    Session session =
        new Session("id", players.byId(api.guest().id()), Role.PLAYER, method, "", Instant.MAX);

    assertThatThrownBy(() -> codes.issue(session)).hasMessageContaining("single sign-on");
  }

  @Test
  void anAddressThatGuessesIsRefusedEvenWithTheRightCode() {
    String code = codeOf(api.guest());
    RateLimits.Allowance guesses = limits.of(DeviceCodes.WRONG_CODES, "guesser");
    assertThatThrownBy(() -> codes.playerOf("wrong", "guesser")).hasMessageContaining("is wrong");

    // The tests' limits are so roomy that they refill within a request's time.
    eventually()
        .untilAsserted(
            () -> {
              while (guesses.trySpend()) {
                Thread.onSpinWait();
              }
              assertThatThrownBy(() -> codes.playerOf(code, "guesser"))
                  .hasMessageContaining("Too many wrong codes");
            });
    json(redeem(code), 201);
  }

  @Test
  void aLoginWithNeitherACodeNorAPasswordNamesWhatIsMissing() {
    assertThat(problem(api.as(null, "password", "x").post("/sessions"), 400, "missing-field"))
        .contains("name");
    assertThat(problem(api.as(null, "name", "x").post("/sessions"), 400, "missing-field"))
        .contains("password");
    assertDead("\0");
  }

  private String codeOf(User user) {
    return json(api.as(user).post("/me/device-codes"), 201).get("code").asText();
  }

  private Response lookUp(String code) {
    return api.as(null, "code", code).post("/device-codes/lookup");
  }

  private Response redeem(String code) {
    return api.as(null, "deviceCode", code).post("/sessions");
  }

  private void assertDead(String code) {
    problem(lookUp(code), 401, "wrong-credentials");
    problem(redeem(code), 401, "wrong-credentials");
  }
}
