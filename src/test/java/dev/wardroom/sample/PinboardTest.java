package dev.wardroom.sample;

import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Shows that a feature needs nothing outside its own package. */
@QuarkusTest
class PinboardTest extends OnServer {
  /** It does not hold the traffic to the API's descriptions, which lack this feature. */
  private final Api unchecked = new Api(api.port());

  private final String board = Ids.next();

  @Inject Pinboard pinboard;
  @Inject RateLimits limits;

  @Test
  void aCommandReachesTheWatchersOfItsBoardOnly() {
    TestSocket watcher = watching(board);
    TestSocket elsewhere = watching(Ids.next());
    TestSocket author = account(unchecked);

    String id = pin(author, "Friday at eight");

    JsonNode note = watcher.next("sample.note");
    assertThat(note.get("id").asText()).isEqualTo(id);
    assertThat(note.get("text").asText()).isEqualTo("Friday at eight");
    elsewhere.ok("ping");
    assertThat(elsewhere.received("sample.note")).isEmpty();
  }

  @Test
  void aCommandIsHeldToItsFieldsItsAccessRuleAndItsRate() {
    guest(unchecked).refused("forbidden", "sample.pin", "board", board, "text", "x");
    TestSocket author = account(unchecked);
    assertThat(author.refused("missing-field", "sample.pin", "board", board)).contains("\"text\"");
    assertThat(author.refused("wrong-type", "sample.pin", "board", board, "text", 1))
        .contains("\"text\"");

    RateLimits.Allowance left = limits.of(Pinboard.PINS, author.user().id());
    while (left.spent() < limits.scaled(Pinboard.PINS.count())) {
      left.trySpend();
    }
    assertThat(author.refused("rate-limited", "sample.pin", "board", board, "text", "x"))
        .startsWith("Too many pinned notes.");
  }

  @Test
  void aRouteIsHeldToItsAnnotation() {
    TestSocket author = account(unchecked);
    String id = pin(author, "For all to read");

    assertThat(unchecked.get("/sample/boards/{board}", board).at("/items/0/id").asText())
        .isEqualTo(id);
    JsonNode mine = json(unchecked.as(author.user()).get("/sample/mine"), 200);
    assertThat(mine.at("/items/0/id").asText()).isEqualTo(id);
    Api.problem(unchecked.request().get("/sample/mine"), 401, "unauthenticated");
    Api.problem(unchecked.as(api.guest()).get("/sample/mine"), 403, "forbidden");
  }

  @Test
  void aSocketFollowsAtMostFiftyKeysAndLeavesThemWhenItCloses() {
    TestSocket watcher = watching(board);
    for (int more = 1; more < 50; more++) {
      watcher.ok("sample.watch", "board", board + more);
    }
    watcher.refused("too-many", "sample.watch", "board", "one more");
    watcher.ok("sample.watch", "board", board);
    assertThat(pinboard.watchers(board)).isOne();

    watcher.close();

    eventually().until(() -> pinboard.watchers(board) == 0);
  }

  @Test
  void aChangeWhoseNotificationWasLostIsRepaired() {
    TestSocket watcher = watching(board);

    database.run(
        "insert into sample_note values (?, ?, '', 'Ann', 'From a dead node')", Ids.next(), board);

    assertThat(watcher.next("sample.note").get("text").asText()).isEqualTo("From a dead node");
  }

  @Test
  void aNewSocketIsBriefedBeforeItIsSynced() {
    TestSocket author = account(unchecked);
    assertThat(author.received("sample.mine")).isEmpty();
    pin(author, "Mine");

    List<JsonNode> frames = connect(unchecked, author.user()).frames();

    assertThat(frames)
        .extracting(frame -> frame.get("type").asText())
        .containsExactly("hello", "sample.mine", "synced");
    assertThat(frames.get(1).at("/notes/0/text").asText()).isEqualTo("Mine");
  }

  @Test
  void itsDataIsExportedAndFollowsARenameABanAndADeletion() {
    TestSocket socket = account(unchecked);
    User author = socket.user();
    pin(socket, "Hello");
    JsonNode export = json(unchecked.as(author).get("/me/export"), 200);
    assertThat(export.at("/notes/0/text").asText()).isEqualTo("Hello");
    assertThat(export.at("/account/player/id").asText()).isEqualTo(author.id());

    String name = Api.freshName();
    api.as(author, "name", name).put("/me/name").then().statusCode(200);
    assertThat(notesOnTheBoard()).containsExactly(name + ": Hello");

    User moderator = staff(Role.MODERATOR);
    api.as(moderator, "reason", "x")
        .post("/moderation/players/{name}/ban", name)
        .then()
        .statusCode(204);
    assertThat(notesOnTheBoard()).containsExactly(name + ": ");

    api.as(moderator, "reason", "x")
        .post("/moderation/players/{name}/unban", name)
        .then()
        .statusCode(204);
    api.as(author, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);
    assertThat(notesOnTheBoard()).isEmpty();
  }

  private TestSocket watching(String key) {
    TestSocket socket = guest(unchecked);
    socket.ok("sample.watch", "board", key);
    return socket;
  }

  private String pin(TestSocket author, String text) {
    return author.ok("sample.pin", "board", board, "text", text).get("note").asText();
  }

  private List<String> notesOnTheBoard() {
    return database.run("select author || ': ' || text from sample_note where board = ?", board);
  }
}
