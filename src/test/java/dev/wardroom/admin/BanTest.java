package dev.wardroom.admin;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class BanTest extends WithStaff {
  private static final int HOUR = 3600;

  @Test
  void aBanEndsEveryOfferTicketTableAndGameAndNoNewOneCanBegin() {
    TestSocket cheat = account(api);
    TestSocket rival = account(api);
    TestSocket bot = connect(api, api.bot(cheat.user()));
    Duel finished = Duel.start(cheat, rival, "turnSeconds", HOUR);
    cheat.ok("game.resign", "game", finished.id());
    rival.ok("game.rematch", "game", finished.id());
    Duel underWay = Duel.start(cheat, rival, "turnSeconds", HOUR).place().miss(2);
    Duel botsGame = Duel.start(bot, rival, "turnSeconds", HOUR);
    String sent = Duel.challenge(cheat, rival.user(), "turnSeconds", HOUR);
    String received = Duel.challenge(rival, cheat.user(), "turnSeconds", HOUR);
    String table = cheat.ok("game.open", "private", true).get("game").asText();
    cheat.ok("queue.join", "turnSeconds", ownClock());

    act(moderator, "ban", cheat.user());

    String id = cheat.user().id();
    assertThat(database.run("select id from ticket where player_id = ?", id)).isEmpty();
    assertThat(read("/moderation/players/{id}", id).get("games")).isEmpty();
    assertThat(api.get("/invitations/{code}", table).get("open").asBoolean()).isFalse();
    assertThat(Duel.lastEvent(rival.game(underWay.id(), "ended")).get("winner").asInt())
        .isEqualTo(1);
    assertThat(Duel.lastEvent(rival.game(botsGame.id(), "ended")).get("reason").asText())
        .isEqualTo("aborted");
    assertThat(rival.next("rematch.closed").get("reason").asText()).isEqualTo("cancelled");
    for (String challenge : List.of(sent, received)) {
      assertThat(
              rival
                  .next(
                      "challenge.closed",
                      frame -> frame.get("challenge").asText().equals(challenge))
                  .get("reason")
                  .asText())
          .isEqualTo("cancelled");
    }
    assertThat(noticesOf(rival.user(), "opponent-banned"))
        .extracting(notice -> notice.get("game").asText())
        .containsExactlyInAnyOrder(underWay.id(), botsGame.id());
    rival.refused("challenge-closed", "challenge.accept", "challenge", sent);
    rival.refused("forbidden", "game.rematch", "game", finished.id());
    for (User banned : List.of(cheat.user(), bot.user())) {
      assertThat(
              rival.refused(
                  "forbidden", "challenge.create", "to", banned.id(), "turnSeconds", HOUR))
          .contains(banned.name() + " is banned");
      assertThat(api.get("/players/{id}", banned.id()).get("banned").asBoolean()).isTrue();
    }
    assertThat(api.get("/players/{id}", rival.user().id()).has("banned")).isFalse();
    assertThat(api.get("/players?search={name}", cheat.user().name()).get("items")).isEmpty();
  }

  @Test
  void aBanThatAnEarlierReleaseMadeEndsTheGamesTooAndItsChallengesCannotBeAccepted() {
    Duel duel = Duel.start(guest(api), guest(api), "turnSeconds", HOUR);
    String challenge = Duel.challenge(duel.host(), duel.visitor().user(), "turnSeconds", HOUR);

    database.run("update player set ban_reason = 'old' where id = ?", duel.host().user().id());

    duel.visitor().refused("forbidden", "challenge.accept", "challenge", challenge);
    assertThat(Duel.lastEvent(duel.visitor().game(duel.id(), "ended")).get("reason").asText())
        .isEqualTo("aborted");
  }

  @Test
  void aBannedPlayerCanExportLogOutAndDeleteButNothingElse() {
    User banned = api.account();
    User phone =
        User.of(
            json(credentials(api.request(), banned.name(), User.PASSWORD).post("/sessions"), 201));
    act(moderator, "ban", banned);

    assertThat(
            json(api.as(banned).get("/sessions/current"), 200).at("/bannedSession/method").asText())
        .isEqualTo("password");
    assertThat(json(api.as(banned).get("/me/export"), 200).at("/account/banReason").asText())
        .isEqualTo("testing ban");
    problem(api.as(banned).get("/sessions"), 403, "banned");
    api.as(phone).delete("/sessions/current").then().statusCode(204);
    problem(api.as(phone).get("/me/export"), 401, "unauthenticated");
    problem(api.as(banned, "password", "not the one").post("/me/deletion"), 403, "wrong-password");
    delete(banned);
    problem(api.as(banned).get("/me/export"), 401, "unauthenticated");
  }

  @Test
  void anOwnerSeesTheSanctionsOnTheirBot() {
    User owner = api.account();
    User bot = api.bot(owner);
    act(moderator, "ban", bot);
    act(moderator, "off-boards", bot);

    JsonNode listed = json(api.as(owner).get("/me/bots"), 200).at("/items/0");

    assertThat(listed.get("banReason").asText()).isEqualTo("testing ban");
    assertThat(listed.get("offBoards").asBoolean()).isTrue();
    assertThat(noticesOf(owner, "banned", "off-boards"))
        .extracting(notice -> notice.at("/player/id").asText())
        .containsExactly(bot.id(), bot.id());
  }
}
