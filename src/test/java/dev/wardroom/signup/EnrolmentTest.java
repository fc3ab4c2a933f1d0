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
import dev.wardroom.testing.Pictures;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.Locale;
import org.junit.jupiter.api.Test;

@QuarkusTest
class EnrolmentTest extends OnServer {
  private final User admin = staff(Role.ADMIN);
  private final String ann = "Zoë " + Api.freshName();
  private final String bob = "Bob " + Api.freshName();

  @Test
  void eachNameGetsAnAccountWhoseCodeSetsItsPasswordOnce() {
    Modes.set(Registration.CLOSED, true);
    JsonNode sheet = json(enrol(ann + "\n" + bob), 201);
    String code = sheet.at("/items/0/code").asText();

    assertThat(sheet.findValuesAsText("name")).containsExactly(ann, bob);
    problem(api.as(null, "name", ann, "password", "").post("/sessions"), 401, "wrong-credentials");
    problem(firstLogin(code, "short"), 400, "bad-password");
    assertThat(AtOnce.statuses(3, index -> firstLogin(code, User.PASSWORD)))
        .containsExactlyInAnyOrder(201, 401, 401);
    json(api.as(null, "name", ann, "password", User.PASSWORD).post("/sessions"), 201);
  }

  @Test
  void aBadLineIsNamedAndNothingIsMade() {
    String list =
        String.join("\n", ann, "", admin.name(), "<b>", ann.toUpperCase(Locale.ROOT), bob);

    assertThat(problem(enrol(list), 400, "bad-value"))
        .isEqualTo(
            "No account was made, because of line 3: The name " + admin.name() + " is taken.");
    assertThat(database.run("select id from player where name in (?, ?)", ann, bob)).isEmpty();
    assertThat(
            preview(list)
                .get("lines")
                .valueStream()
                .map(line -> line.get("line") + line.at("/refusal/reason").asText()))
        .containsExactly("1", "3same", "4character", "5repeated", "6");
  }

  @Test
  void theSameListReplacesUnusedCodesButNeverOpensAnAccountThatIsInUse() {
    JsonNode lost = json(enrol(ann + "\n" + bob), 201);
    json(firstLogin(lost.at("/items/1/code").asText(), User.PASSWORD), 201);

    assertThat(problem(enrol(ann + "\n" + bob), 400, "bad-value")).contains("line 2", "taken");
    assertThat(preview(ann).at("/lines/0/renewed").asBoolean()).isTrue();
    JsonNode again = json(enrol(ann), 201);
    assertThat(again.at("/items/0/player")).isEqualTo(lost.at("/items/0/player"));
    problem(firstLogin(lost.at("/items/0/code").asText(), User.PASSWORD), 401, "wrong-credentials");
    json(firstLogin(again.at("/items/0/code").asText(), User.PASSWORD), 201);
  }

  @Test
  void anUnusedAccountGetsNoPasswordByAResetWhichItsSlipCouldLaterReplace() {
    JsonNode slip = json(enrol(ann), 201).at("/items/0");
    Response reset =
        api.as(admin, "reason", "Lost the slip")
            .post("/moderation/players/{name}/password", slip.at("/player/id").asText());

    assertThat(problem(reset, 403, "forbidden")).contains("has no password");
    json(firstLogin(slip.get("code").asText(), User.PASSWORD), 201);
  }

  @Test
  void anExpiredCodeAndABannedAccountsCodeOpenNothing() {
    JsonNode sheet = json(enrol(ann + "\n" + bob), 201);
    database.run(
        "update first_login set expires_at = now() - interval '1 min' where player_id = ?",
        sheet.at("/items/0/player/id").asText());
    database.run("update player set ban_reason = 'test' where name = ?", bob);

    problem(
        firstLogin(sheet.at("/items/0/code").asText(), User.PASSWORD), 401, "wrong-credentials");
    problem(firstLogin(sheet.at("/items/1/code").asText(), User.PASSWORD), 403, "banned");
  }

  @Test
  void uploadsHaveLimits() {
    String path = "/moderation/name-lists/preview";

    assertThat(
            problem(
                api.as(admin, "file", Pictures.base64(new byte[65 * 1024])).post(path),
                413,
                "too-large"))
        .contains("64 KiB");
    problem(api.as(admin, "text", "x".repeat(97 * 1024)).post(path), 413, "too-large");
    assertThat(problem(api.as(admin, "file", Pictures.logo()).post(path), 400, "bad-value"))
        .contains("not text");
    assertThat(problem(api.as(admin, "file", "?").post(path), 400, "bad-value")).contains("Base64");
    assertThat(problem(enrol("Ann\n".repeat(301)), 409, "too-many")).contains("300");
    assertThat(problem(enrol("Ann;Lee\nBob;Ray"), 400, "bad-value")).contains("Choose");
  }

  private Response enrol(String text) {
    return api.as(admin, "text", text, "reason", "Class 7B").post("/moderation/name-lists");
  }

  private JsonNode preview(String text) {
    return json(api.as(admin, "text", text).post("/moderation/name-lists/preview"), 200);
  }

  private Response firstLogin(String code, String password) {
    return api.as(null, "code", code, "password", password).post("/first-login/password");
  }
}
