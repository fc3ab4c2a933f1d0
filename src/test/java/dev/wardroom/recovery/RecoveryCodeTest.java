package dev.wardroom.recovery;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.account.PlayerManagement;
import dev.wardroom.account.Players;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.AtOnce;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RecoveryCodeTest extends OnServer {
  private static final String NEW_PASSWORD = "a newer password";

  @Inject PlayerManagement management;
  @Inject Players players;

  @Test
  void aCodeSetsAPasswordOnceAndEndsEveryOtherSession() {
    TestSocket elsewhere = account(api);
    User user = elsewhere.user();
    String code = codeOf(user);
    assertThat(stored(user)).singleElement().asString().doesNotContain(code, code.replace("-", ""));
    problem(reset(code, "short"), 400, "bad-password");

    User again = User.of(json(reset(code.toLowerCase(Locale.ROOT), NEW_PASSWORD), 201));

    assertThat(again.id()).isEqualTo(user.id());
    assertThat(elsewhere.closeCode()).isEqualTo(4401);
    assertThat(json(api.as(again).get("/me/recovery-code"), 200).get("createdAt").isNull())
        .isTrue();
    problem(logIn(user, User.PASSWORD), 401, "wrong-credentials");
    json(logIn(user, NEW_PASSWORD), 201);
    problem(reset(code, NEW_PASSWORD), 401, "wrong-credentials");
  }

  @Test
  void ofTwoRequestsWithOneCodeOneSucceeds() {
    String code = codeOf(api.account());

    assertThat(AtOnce.statuses(2, index -> reset(code, NEW_PASSWORD + index)))
        .containsExactlyInAnyOrder(201, 401);
  }

  @Test
  void aNewCodeNeedsThePasswordAndReplacesTheOldOneWhichOutlivesARenameAndANewPassword() {
    User user = api.account();
    String old = codeOf(user);
    problem(api.as(user, "password", "a guess").post("/me/recovery-code"), 403, "wrong-password");
    String code = codeOf(user);
    json(api.as(user, "name", Api.freshName()).put("/me/name"), 200);
    api.as(user, "current", User.PASSWORD, "password", NEW_PASSWORD)
        .put("/me/password")
        .then()
        .statusCode(204);

    problem(reset(old, NEW_PASSWORD), 401, "wrong-credentials");
    json(reset(code, NEW_PASSWORD), 201);
  }

  @Test
  void aBannedPlayerKeepsTheirCodeAndAnAdminsResetEndsIt() {
    User user = api.account();
    String code = codeOf(user);
    management.ban(players.byId(user.id()), "Rude");

    problem(reset(code, NEW_PASSWORD), 403, "banned");
    assertThat(stored(user)).hasSize(1);

    management.resetPassword(players.byId(user.id()));
    problem(reset(code, NEW_PASSWORD), 401, "wrong-credentials");
  }

  @Test
  void theExportHasTheCodesDateAndADeletionErasesIt() {
    User user = api.account();
    codeOf(user);
    assertThat(json(api.as(user).get("/me/export"), 200).at("/recoveryCode/createdAt").asLong())
        .isPositive();

    api.as(user, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);

    assertThat(stored(user)).isEmpty();
  }

  private String codeOf(User user) {
    return json(api.as(user, "password", User.PASSWORD).post("/me/recovery-code"), 201)
        .get("code")
        .asText();
  }

  private List<String> stored(User user) {
    return database.run(
        "select recovery_code::text from recovery_code where player_id = ?", user.id());
  }

  private Response reset(String code, String password) {
    return api.as(null, "code", code, "password", password).post("/recovery/password");
  }

  private Response logIn(User user, String password) {
    return Api.credentials(api.request(), user.name(), password).post("/sessions");
  }
}
