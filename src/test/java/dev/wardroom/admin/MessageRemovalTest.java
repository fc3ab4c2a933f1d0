package dev.wardroom.admin;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;

@QuarkusTest
class MessageRemovalTest extends WithStaff {
  private final Duel duel = Duel.start(guest(api), guest(api), "turnSeconds", 3600);
  private final TestSocket pest = duel.host();
  private final TestSocket reader = duel.visitor();

  private List<String> history() {
    return reader.ok("chat.join", "game", duel.id()).findValuesAsText("text");
  }

  private Response remove(String message, String reason) {
    return api.as(moderator, "reason", reason).post("/moderation/messages/{id}/remove", message);
  }

  @Test
  void oneMessageGoesFromOpenChatsAndTheHistoryOnceButStaysInItsReport() {
    say(pest, duel.id(), "hello");
    String rude = say(pest, duel.id(), "landlubber");
    report(reader.user(), "message", rude);
    problem(remove(rude, " "), 400, "bad-text");
    assertThat(history()).containsExactly("hello", "landlubber");
    assertThat(reportsOn(pest.user()).get(0).get("message").asText()).isEqualTo(rude);

    remove(rude, "insult").then().statusCode(204);

    assertThat(reader.next("chat.removed").get("message").asText()).isEqualTo(rude);
    assertThat(history()).containsExactly("hello");
    problem(remove(rude, "insult"), 404, "unknown-message");
    assertThat(logOf(moderator)).containsExactly("remove-message");
    JsonNode report = reportsOn(pest.user()).get(0);
    assertThat(report.get("text").asText()).isEqualTo("landlubber");
    assertThat(report.get("message").isNull()).isTrue();
  }

  @Test
  void allOfAPlayersMessagesGoFromEveryChatAndNobodyElses() {
    say(pest, duel.id(), "one");
    say(reader, duel.id(), "mine");
    say(pest, duel.id(), "two");
    reader.ok("chat.join");
    pest.ok("chat.send", "text", "three");

    assertThat(json(act(moderator, "remove-messages", pest.user()), 200).get("messages").asInt())
        .isEqualTo(3);

    Predicate<JsonNode> ofPest = frame -> frame.get("player").asText().equals(pest.user().id());
    assertThat(List.of(reader.next("chat.removed", ofPest), reader.next("chat.removed", ofPest)))
        .allMatch(frame -> frame.get("message").isNull())
        .extracting(frame -> frame.get("game").textValue())
        .containsExactlyInAnyOrder(duel.id(), null);
    assertThat(history()).containsExactly("mine");
    act(moderator, "remove-messages", pest.user());
    assertThat(logOf(moderator)).containsExactly("remove-messages");
  }

  @Test
  void aBanRemovesTheReportedMessages() {
    say(pest, duel.id(), "hello");
    report(reader.user(), "message", say(pest, duel.id(), "landlubber"));

    act(moderator, "ban", pest.user());

    assertThat(history()).containsExactly("hello");
  }

  @Test
  void aRemovalWhoseNotificationWasLostStillReachesOpenChats() {
    String message = say(pest, duel.id(), "landlubber");
    history();

    database.run(
        "insert into chat_removal values (?, 'PLAYERS', ?, ?, ?, now())",
        duel.id(),
        duel.id(),
        pest.user().id(),
        Long.parseLong(message));

    assertThat(reader.next("chat.removed").get("message").asText()).isEqualTo(message);
  }
}
