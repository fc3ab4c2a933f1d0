package dev.wardroom.admin;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class ModerationTest extends WithStaff {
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
  void twoModeratorsSeeEachChangeOfTheReportsAndOnlyOneClosesOne() {
    User reporter = api.guest();
    User first = api.guest();
    report(reporter, "player", first.id());
    JsonNode report = reportsOn(first).get(0);
    JsonNode before = read("/moderation/figures");
    User colleague = staff(Role.MODERATOR);

    List<Integer> statuses =
        Stream.of(moderator, colleague)
            .map(each -> CompletableFuture.supplyAsync(() -> close(each, report).statusCode()))
            .toList()
            .stream()
            .map(CompletableFuture::join)
            .toList();
    report(reporter, "player", api.guest().id());

    assertThat(statuses).containsExactlyInAnyOrder(204, 409);
    assertThat(logOf(moderator).size() + logOf(colleague).size()).isEqualTo(1);
    JsonNode after = read("/moderation/figures");
    assertThat(after.get("openReports")).isEqualTo(before.get("openReports"));
    assertThat(after.get("reportsRevision")).isNotEqualTo(before.get("reportsRevision"));
    assertThat(after.get("logRevision")).isNotEqualTo(before.get("logRevision"));
  }

  @Test
  void anAdminFindsPlayersByAnyPartOfTheirNameAndByTheirState() {
    User admin = staff(Role.ADMIN);
    String part = Ids.next();
    List<User> users = List.of(api.guest(), api.guest(), api.guest(), api.guest());
    for (int index = 0; index < users.size(); index++) {
      act(admin, "rename", users.get(index), "name", "Mr " + part + " " + (index + 2));
    }
    act(admin, "mute", users.get(1), "minutes", 5);
    delete(users.get(3));
    Function<String, JsonNode> list =
        query -> json(api.as(admin).get("/moderation/players?" + query), 200);
    String search = "search=" + part.toUpperCase(Locale.ROOT);

    JsonNode page = list.apply(search + "&limit=2");

    assertThat(page.findValuesAsText("id")).containsExactly(users.get(2).id(), users.get(1).id());
    assertThat(list.apply(search + "&after=" + page.get("next").asText()).findValuesAsText("id"))
        .containsExactly(users.get(0).id());
    assertThat(list.apply(search + "&filter=sanctioned").findValuesAsText("id"))
        .containsExactly(users.get(1).id());
    for (String filter : List.of("accounts", "bots", "staff")) {
      assertThat(list.apply(search + "&filter=" + filter).get("items")).isEmpty();
    }
    assertThat(list.apply("filter=staff&search=" + admin.id()).findValuesAsText("id"))
        .containsExactly(admin.id());
    assertThat(
            json(api.as(admin).queryParam("search", "%\0").get("/moderation/players"), 200)
                .get("items"))
        .isEmpty();
    problem(api.as(admin).get("/moderation/players?filter=rich"), 400, "bad-value");
  }

  @Test
  void anActionThatRelease01CouldNotListWaitsUntilItsLastNodeHasGone() {
    User player = api.guest();
    database.run(
        "insert into node (id, seen_at) values ('oldRelease', now() + interval '1 minute')");
    try {
      problem(
          api.as(moderator, "reason", "x").post("/moderation/players/{id}/off-boards", player.id()),
          503,
          "try-again");
      act(moderator, "ban", player);
    } finally {
      database.run("delete from node where id = 'oldRelease'");
    }
    assertThat(read("/moderation/players/{id}", player.id()).get("offBoards").asBoolean())
        .isFalse();
  }

  @Test
  void aPlayerIsToldOfEachActionThatChangedSomethingButNotWhoTookIt() {
    User admin = staff(Role.ADMIN);
    TestSocket socket = account(api);
    User player = socket.user();
    String name = Api.freshName();
    String table = socket.ok("game.open", "private", true).get("game").asText();
    say(socket, table, "rude");
    api.as(admin, "reason", "stuck")
        .post("/moderation/games/{id}/end", table)
        .then()
        .statusCode(204);
    act(admin, "mute", player, "minutes", 5);
    act(admin, "ban", player);
    for (int time = 0; time < 2; time++) {
      act(admin, "unban", player);
      act(admin, "mute", player, "minutes", 0);
      act(admin, "rename", player, "name", name);
      act(admin, "role", player, "role", "moderator");
      act(admin, "remove-messages", player);
      act(admin, "off-boards", player);
    }
    act(admin, "on-boards", player);
    String password = json(act(admin, "password", player), 200).get("password").asText();

    User back = User.of(json(credentials(api.request(), name, password).post("/sessions"), 201));

    assertThat(noticesOf(back))
        .extracting(notice -> notice.get("kind").asText())
        .containsExactlyInAnyOrder(
            "game-stopped",
            "muted",
            "unbanned",
            "unmuted",
            "renamed",
            "role-set",
            "messages-removed",
            "off-boards",
            "on-boards",
            "password-reset");
    assertThat(noticesOf(back, "renamed").get(0).get("details").toString())
        .contains(player.name(), name, "testing rename");
    assertThat(noticesOf(back).toString()).doesNotContain(admin.id(), admin.name(), password);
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
