package dev.wardroom.admin;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.jobs.Jobs;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;

/** What renaming and deleting an account do not undo. */
@QuarkusTest
class LastingSanctionsTest extends WithStaff {
  @Inject Reports reports;
  @Inject Jobs jobs;

  private Response register(String name) {
    return credentials(api.request(), name, User.PASSWORD).post("/accounts");
  }

  private void rename(User user, String name) {
    api.as(user, "name", name).put("/me/name").then().statusCode(200);
  }

  private void assertHeld(String name) {
    assertThat(problem(register(name), 409, "name-taken")).contains("not available at present");
  }

  private List<String> daysHeld(User user) {
    return database.run(
        "select round(extract(epoch from held_until - now()) / 86400)::int from held_name where player_id = ? order by 1",
        user.id());
  }

  @Test
  void aMutedPlayerWhoLeavesCannotReturnUnderTheirNameUntilTheMuteAndTheReportsAreOver() {
    User muted = api.account();
    User reporter = api.guest();
    report(reporter, "player", muted.id());
    close(moderator, reportsOn(muted).get(0)).then().statusCode(204);
    report(reporter, "player", muted.id());
    act(moderator, "mute", muted, "minutes", 2 * 24 * 60);

    delete(muted);
    delete(reporter);

    assertHeld(muted.name().toUpperCase(Locale.ROOT));
    assertThat(daysHeld(muted)).containsExactly("2", "90");
    assertThat(database.run("select held_name::text from held_name").toString())
        .doesNotContainIgnoringCase(muted.name());
    assertThat(database.run("select id from report where player_id = ?", muted.id())).hasSize(1);
    JsonNode report = reportsOn(muted).get(0);
    assertThat(report.findValuesAsText("name")).containsExactly("Anonymous", "Anonymous");

    close(moderator, report).then().statusCode(204);
    assertThat(database.run("select id from report where player_id = ?", muted.id())).isEmpty();
    assertThat(daysHeld(muted)).containsExactly("2");
    database.run("update held_name set held_until = now() where player_id = ?", muted.id());
    register(muted.name()).then().statusCode(201);
  }

  @Test
  void aMutedPlayerCannotFreeTheirNameByChangingItFirstButMayTakeItBack() {
    User muted = api.account();
    act(moderator, "mute", muted, "minutes", 60);

    rename(muted, "Other" + Ids.next());
    assertHeld(muted.name());
    rename(muted, muted.name());
    rename(muted, "Other" + Ids.next());
    delete(muted);

    assertHeld(muted.name());
  }

  @Test
  void aNameGivenUpIsHeldOnlyWhileAReportIsOpen() {
    User reported = api.account();
    report(api.guest(), "player", reported.id());
    rename(reported, "Other" + Ids.next());
    assertHeld(reported.name());

    close(moderator, reportsOn(reported).get(0)).then().statusCode(204);
    rename(reported, "Other" + Ids.next());

    assertThat(daysHeld(reported)).isEmpty();
    register(reported.name()).then().statusCode(201);
  }

  @Test
  void aBannedPlayersNameIsHeldForAYearAndAnInnocentOnesNotAtAll() {
    User banned = api.guest();
    User innocent = api.guest();
    act(moderator, "ban", banned);

    delete(banned);
    delete(innocent);

    assertHeld(banned.name());
    assertThat(daysHeld(banned)).containsExactly("365");
    assertThat(daysHeld(innocent)).isEmpty();
  }

  @Test
  void whatIsKeptOfADeletedPlayerIsErasedWhenItsTimeIsUp() {
    User reported = api.guest();
    report(api.guest(), "player", reported.id());
    delete(reported);
    reports.eraseOverdue();
    assertThat(reportsOn(reported)).hasSize(1);

    String past = " - interval '90 days 1 minute' where player_id = ?";
    database.run("update report set kept_until = kept_until" + past, reported.id());
    database.run("update held_name set held_until = held_until" + past, reported.id());
    reports.eraseOverdue();
    jobs.scheduled("expired-holds").wake();

    assertThat(reportsOn(reported)).isEmpty();
    eventually().untilAsserted(() -> assertThat(daysHeld(reported)).isEmpty());
  }

  @Test
  void aRenamedPlayerLogsInUnderTheOldNameButOnlyStaffCanGiveItBack() {
    User player = api.account();
    String name = Api.freshName();
    act(moderator, "rename", player, "name", name);

    JsonNode grant =
        json(credentials(api.request(), player.name(), User.PASSWORD).post("/sessions"), 201);

    assertThat(grant.at("/player/name").asText()).isEqualTo(name);
    problem(
        credentials(api.request(), player.name(), "not the one").post("/sessions"),
        401,
        "wrong-credentials");
    problem(api.as(player, "name", player.name()).put("/me/name"), 409, "name-taken");
    assertHeld(player.name());
    assertThat(
            json(act(moderator, "rename", player, "name", player.name()), 200).get("name").asText())
        .isEqualTo(player.name());
  }

  @Test
  void theOnlyAdminIsWarnedBeforeTheyLeave() {
    database.run("update player set role = 'PLAYER' where role = 'ADMIN'");
    User first = staff(Role.ADMIN);
    User last = staff(Role.ADMIN);
    delete(first);

    assertThat(
            problem(api.as(last, "password", User.PASSWORD).post("/me/deletion"), 403, "forbidden"))
        .contains("only admin");
    api.as(last, "password", User.PASSWORD, "evenIfLastAdmin", true)
        .post("/me/deletion")
        .then()
        .statusCode(204);
  }
}
