package dev.wardroom.admin;

import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import java.util.List;
import java.util.stream.Stream;

/** For tests of what a moderator does. */
abstract class WithStaff extends OnServer {
  final User moderator = staff(Role.MODERATOR);

  /** Takes an action that must succeed, with the reason "testing" and the action's name. */
  Response act(User by, String action, User on, Object... fields) {
    Response response =
        api.as(
                by,
                Stream.concat(Stream.of("reason", "testing " + action), Stream.of(fields))
                    .toArray())
            .post("/moderation/players/{name}/" + action, on.id());
    assertThat(response.statusCode()).as(response.asString()).isLessThan(300);
    return response;
  }

  List<String> logOf(User by) {
    return itemsWith("/moderation/log?limit=100", "/moderator/id", by).stream()
        .map(entry -> entry.get("action").asText())
        .toList();
  }

  List<JsonNode> reportsOn(User player) {
    return itemsWith("/moderation/reports?limit=100", "/player/id", player);
  }

  private List<JsonNode> itemsWith(String path, String pointer, User player) {
    return read(path)
        .get("items")
        .valueStream()
        .filter(item -> item.at(pointer).asText().equals(player.id()))
        .toList();
  }

  List<JsonNode> noticesOf(User player, String... kinds) {
    return json(api.as(player).get("/me/notices"), 200)
        .get("items")
        .valueStream()
        .filter(notice -> kinds.length == 0 || List.of(kinds).contains(notice.get("kind").asText()))
        .toList();
  }

  JsonNode read(String path, Object... parameters) {
    return json(api.as(moderator).get(path, parameters), 200);
  }

  void report(User by, Object... subject) {
    api.as(by, Stream.concat(Stream.of("reason", "rude"), Stream.of(subject)).toArray())
        .post("/reports")
        .then()
        .statusCode(204);
  }

  Response close(User by, JsonNode report) {
    return api.as(by, "reason", "seen")
        .post("/moderation/reports/{id}/close", report.get("id").asText());
  }

  void delete(User user) {
    api.as(user, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);
  }

  /** Says the text in the game's chat, and returns the message's id. */
  static String say(TestSocket player, String game, String text) {
    player.ok("chat.send", "game", game, "text", text);
    JsonNode messages = player.ok("chat.join", "game", game).get("messages");
    return messages.get(messages.size() - 1).get("id").asText();
  }
}
