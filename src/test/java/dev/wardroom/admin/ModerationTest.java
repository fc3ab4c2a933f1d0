package dev.wardroom.admin;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.hamcrest.Matchers;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ModerationTest extends OnServer {
  private final User moderator = staff(Role.MODERATOR);

  private void act(User by, String action, User on, Object... fields) {
    api.as(by, Stream.concat(Stream.of("reason", "testing " + action), Stream.of(fields)).toArray())
        .post("/moderation/players/{name}/" + action, on.name())
        .then()
        .statusCode(Matchers.lessThan(300));
  }

  private List<String> logOf(User by) {
    return json(api.as(by).get("/moderation/log?limit=100"), 200)
        .get("items")
        .valueStream()
        .filter(entry -> entry.at("/moderator/id").asText().equals(by.id()))
        .map(entry -> entry.get("action").asText())
        .toList();
  }

  private List<JsonNode> reportsOn(User player) {
    return json(api.as(moderator).get("/moderation/reports?limit=100"), 200)
        .get("items")
        .valueStream()
        .filter(report -> report.at("/player/id").asText().equals(player.id()))
        .toList();
  }

  @Test
  void aReportedMessageReachesModeratorsWithItsTextButOnlyFromSomebodyWhoCouldReadIt() {
    Duel duel = Duel.start(guest(api), guest(api));
    duel.visitor().ok("chat.send", "game", duel.id(), "text", "<b>rude</b>");
    String message = duel.host().ok("chat.join", "game", duel.id()).at("/messages/0/id").asText();

    problem(
        api.as(api.guest(), "message", message, "reason", "nosy").post("/reports"),
        404,
        "unknown-message");
    api.as(duel.host().user(), "message", message, "reason", "insult")
        .post("/reports")
        .then()
        .statusCode(204);

    JsonNode report = reportsOn(duel.visitor().user()).get(0);
    assertThat(List.of(report.get("text").asText(), report.get("reason").asText()))
        .containsExactly("<b>rude</b>", "insult");
    JsonNode figures = json(api.as(moderator).get("/moderation/figures"), 200);
    assertThat(
            Stream.of("online", "games", "openReports", "nodes")
                .map(field -> figures.get(field).asInt()))
        .allMatch(count -> count > 0);
    api.as(moderator, "reason", "warned")
        .post("/moderation/reports/{id}/close", report.get("id").asText())
        .then()
        .statusCode(204);
    assertThat(reportsOn(duel.visitor().user())).isEmpty();
    assertThat(logOf(moderator)).containsExactly("close-report");
  }

  @Test
  void aSanctionOnABotCannotBeUndoneByItsOwner() {
    User owner = staff(Role.MODERATOR);
    User bot = api.bot(owner);
    problem(
        api.as(moderator, "reason", "x").post("/moderation/players/{name}/ban", bot.name()),
        403,
        "forbidden");

    act(staff(Role.ADMIN), "ban", bot);

    problem(
        api.as(owner, "reason", "x").post("/moderation/players/{name}/unban", bot.name()),
        400,
        "not-yourself");
    problem(api.as(owner).delete("/me/bots/{name}", bot.name()), 403, "forbidden");
  }

  @Test
  void aRefusedActionChangesAndLogsNothing() {
    User player = api.guest();

    problem(
        api.as(moderator, "reason", " ", "minutes", 5)
            .post("/moderation/players/{name}/mute", player.name()),
        400,
        "bad-text");
    problem(
        api.as(moderator, "reason", "x", "minutes", -1)
            .post("/moderation/players/{name}/mute", player.name()),
        400,
        "bad-value");
    problem(
        api.as(moderator, "reason", "x")
            .post("/moderation/players/{name}/ban", staff(Role.MODERATOR).name()),
        403,
        "forbidden");
    problem(
        api.as(moderator, "reason", "x").post("/moderation/players/{name}/ban", moderator.name()),
        400,
        "not-yourself");

    connect(api, player).ok("chat.send", "text", "still here");
    assertThat(logOf(moderator)).isEmpty();
  }

  @Test
  void anAdminResetsAForgottenPasswordAndAppointsAModerator() {
    User admin = staff(Role.ADMIN);
    User forgetful = api.account();

    String password =
        json(
                api.as(admin, "reason", "asked")
                    .post("/moderation/players/{name}/password", forgetful.name()),
                200)
            .get("password")
            .asText();
    act(admin, "role", forgetful, "role", "moderator");

    problem(api.as(forgetful).get("/me"), 401, "unauthenticated");
    User back =
        User.of(
            json(credentials(api.request(), forgetful.name(), password).post("/sessions"), 201));
    assertThat(json(api.as(back).get("/moderation/log"), 200).toString()).doesNotContain(password);
    assertThat(logOf(admin)).containsExactlyInAnyOrder("reset-password", "set-role");
  }

  @Test
  void theLogIsReadInPagesNewestFirst() {
    User player = api.account();
    List<String> reasons = List.of("third", "second", "first");
    for (int age = 0; age < reasons.size(); age++) {
      // The last two are of the same moment, so that a page can end between them.
      database.run(
          "insert into moderation_entry values (?, ?, 'UNBAN', ?, '', ?, timestamptz '2001-01-01' - ? * interval '1 s')",
          "pagedLog0" + (9 - age),
          moderator.id(),
          player.id(),
          reasons.get(age),
          Math.min(age, 1));
    }

    List<String> read = new ArrayList<>();
    String after = Cursor.at(Instant.parse("2002-01-01T00:00:00Z"), "pagedLog00").encode();
    while (after != null) {
      JsonNode page = json(api.as(moderator).get("/moderation/log?limit=1&after=" + after), 200);
      read.addAll(page.findValuesAsText("reason"));
      after = page.get("next").textValue();
    }

    assertThat(read).isEqualTo(reasons);
  }
}
