package dev.wardroom.notice;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.jobs.Jobs;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class NoticeTest extends OnServer {
  private static final int DAY = 86_400;

  @Inject Notices notices;
  @Inject Jobs jobs;

  @Test
  void aGamesEndStaysUntilItIsReadOnAnyDevice() {
    TestSocket phone = guest(api);
    User player = phone.user();
    TestSocket laptop = connect(api, player);
    laptop.ok("notices.join");
    TestSocket opponent = guest(api);
    Duel duel = Duel.start(phone, opponent).place().miss(2);

    opponent.ok("game.resign", "game", duel.id());

    JsonNode ended = only(player);
    assertThat(ended.get("kind").asText()).isEqualTo("game-ended");
    assertThat(ended.get("game").asText()).isEqualTo(duel.id());
    assertThat(ended.at("/player/id").asText()).isEqualTo(opponent.user().id());
    assertThat(ended.at("/details/result").asText()).isEqualTo("won");
    assertThat(list(opponent.user())).as("whoever resigned knows").isEmpty();
    laptop.next("notices.state", frame -> frame.at("/unread/0").equals(ended));
    connect(api, player).ok("notices.join");
    assertThat(only(player).get("read").asBoolean()).isFalse();
    assertThat(phone.received("notices.state")).as("a program that did not ask").isEmpty();

    String read = "/me/notices/" + ended.get("id").asText() + "/read";
    problem(api.as(opponent.user()).put(read), 404, "unknown-notice");
    api.as(player).put(read).then().statusCode(204);
    api.as(player).put(read).then().statusCode(204);
    assertThat(only(player).get("read").asBoolean()).isTrue();
    eventually().until(() -> last(laptop.received("notices.state")).get("unread").isEmpty());
  }

  @Test
  void aSlowTurnIsAnnouncedThenItsDeadlineThenWhoseTimeRanOut() {
    Duel duel = Duel.start(guest(api), guest(api), "turnSeconds", DAY);
    assertThat(awaitKind(duel.visitor().user(), "your-turn").at("/details/turn").asInt()).isZero();
    assertThat(only(duel.host().user()).get("kind").asText()).isEqualTo("challenge-accepted");
    duel.place().miss(3);
    User due = duel.mover().user();
    User waiting = duel.other(duel.mover()).user();

    eventually()
        .until(
            () ->
                list(waiting).isEmpty()
                    && list(due).stream().anyMatch(each -> each.at("/details/turn").asInt() == 4));
    assertThat(only(due).get("kind").asText()).isEqualTo("your-turn");

    database.age(duel.id(), Duration.ofHours(17));
    awaitSweep(duel.id());
    assertThat(only(due).get("kind").asText()).isEqualTo("your-turn");
    database.age(duel.id(), Duration.ofHours(2));
    JsonNode reminder = awaitKind(due, "deadline-near");
    assertThat(
            Duration.ofMillis(
                reminder.at("/details/deadline").asLong() - reminder.get("at").asLong()))
        .isBetween(Duration.ofMinutes(290), Duration.ofMinutes(300));
    api.as(due).put("/me/notices/{id}/read", reminder.get("id").asText()).then().statusCode(204);
    database.age(duel.id(), Duration.ofHours(1));
    awaitSweep(duel.id());
    assertThat(only(due).get("read").asBoolean()).as("one reminder a turn").isTrue();

    database.age(duel.id(), Duration.ofHours(5));
    assertThat(awaitKind(due, "game-ended").at("/details/yourTimeRanOut").asBoolean()).isTrue();
    assertThat(awaitKind(waiting, "game-ended").at("/details/theirTimeRanOut").asBoolean())
        .isTrue();
    assertThat(list(due)).hasSize(1);
  }

  @Test
  void theAbsentHostOfAPrivateTableIsCalledAndTheHostOfAnExpiredOneIsTold() {
    TestSocket host = guest(api);
    String joined = host.ok("game.open", "private", true).get("game").asText();
    String unused = host.ok("game.open", "private", true, "turnSeconds", DAY).get("game").asText();
    TestSocket friend = guest(api);
    friend.ok("game.watch", "game", joined);
    host.close();
    friend.next("game.presence", frame -> !frame.get("connected").asBoolean());

    friend.ok("game.join", "game", joined);
    database.age(unused, Duration.ofHours(25));

    assertThat(awaitKind(host.user(), "your-turn").get("details").has("deadline"))
        .as("the clock is held")
        .isFalse();
    assertThat(awaitKind(host.user(), "table-expired").get("game").asText()).isEqualTo(unused);
  }

  @Test
  void givingUpOnAnAbsentHostTellsOnlyTheHostAndBlamesNoClock() {
    TestSocket host = guest(api);
    String game = host.ok("game.open", "private", true).get("game").asText();
    TestSocket friend = guest(api);
    friend.ok("game.watch", "game", game);
    host.close();
    friend.next("game.presence", frame -> !frame.get("connected").asBoolean());
    friend.ok("game.join", "game", game);
    awaitKind(friend.user(), "your-turn");
    database.age(game, Duration.ofHours(1));

    friend.ok("game.abort", "game", game);

    JsonNode details = only(host.user()).get("details");
    assertThat(details.get("reason").asText()).isEqualTo("aborted");
    assertThat(details.get("yourTimeRanOut").asBoolean()).isFalse();
    assertThat(details.get("theirTimeRanOut").asBoolean()).isFalse();
    assertThat(list(friend.user())).isEmpty();
  }

  @Test
  void aTimeOutWhilePlacingTellsBothWhoWasLate() {
    Duel duel = Duel.start(guest(api), guest(api), "turnSeconds", DAY);
    duel.host()
        .ok("game.place", "game", duel.id(), "ships", Fleets.inRows(Ruleset.CLASSIC).placements());

    database.age(duel.id(), Duration.ofHours(25));

    JsonNode punctual = awaitKind(duel.host().user(), "game-ended").get("details");
    JsonNode late = awaitKind(duel.visitor().user(), "game-ended").get("details");
    assertThat(punctual.get("yourTimeRanOut").asBoolean()).isFalse();
    assertThat(punctual.get("theirTimeRanOut").asBoolean()).isTrue();
    assertThat(late.get("yourTimeRanOut").asBoolean()).isTrue();
  }

  @Test
  void anOfferThatEndsWithItsReceiversBanLeavesItsSenderATrace() {
    TestSocket sender = guest(api);
    TestSocket receiver = guest(api);
    String game = Duel.start(sender, receiver, "turnSeconds", DAY).id();
    sender.ok("game.abort", "game", game);
    sender.ok("game.rematch", "game", game);
    Duel.challenge(sender, receiver.user(), "turnSeconds", DAY);

    api.as(staff(Role.MODERATOR), "reason", "testing")
        .post("/moderation/players/{name}/ban", receiver.user().id())
        .then()
        .statusCode(204);

    assertThat(kinds(sender.user()))
        .containsExactlyInAnyOrder("challenge-expired", "rematch-expired");
  }

  @Test
  void aChallengeAndEachAnswerLeaveOneTrace() {
    TestSocket ann = guest(api);
    TestSocket bob = guest(api);

    String declined = Duel.challenge(ann, bob.user(), "turnSeconds", DAY);
    assertThat(only(bob.user()).at("/details/turnSeconds").asInt()).isEqualTo(DAY);
    bob.ok("challenge.decline", "challenge", declined);
    assertThat(kinds(bob.user())).isEmpty();
    assertThat(kinds(ann.user())).containsExactly("challenge-declined");

    for (int repeat = 0; repeat < 3; repeat++) {
      ann.ok("challenge.cancel", "challenge", Duel.challenge(ann, bob.user(), "turnSeconds", DAY));
    }
    assertThat(kinds(bob.user())).containsExactly("challenge-missed");

    database.run(
        "update challenge set expires_at = now() where id = ?",
        Duel.challenge(ann, bob.user(), "turnSeconds", DAY));
    awaitKind(ann.user(), "challenge-expired");
    assertThat(kinds(bob.user())).containsExactly("challenge-missed");
  }

  @Test
  void theRematchOfASlowGameHasNoticesAndThatOfALiveOneHasNone() {
    for (int seconds : List.of(DAY, 60)) {
      TestSocket ann = guest(api);
      TestSocket bob = guest(api);
      Duel duel = Duel.start(ann, bob, "turnSeconds", seconds);
      ann.ok("game.abort", "game", duel.id());

      ann.ok("game.rematch", "game", duel.id());
      assertThat(kinds(bob.user()).contains("rematch")).isEqualTo(seconds == DAY);
      bob.ok("game.declineRematch", "game", duel.id());
      assertThat(kinds(ann.user()).contains("rematch-declined")).isEqualTo(seconds == DAY);
      ann.ok("game.rematch", "game", duel.id());
      bob.ok("game.rematch", "game", duel.id());
      assertThat(kinds(ann.user()).contains("rematch-accepted")).isEqualTo(seconds == DAY);
      assertThat(kinds(bob.user())).doesNotContain("rematch");
    }
  }

  @Test
  void chatIsOneNoticeThatFollowsARenameAndGoesWithItsWriter() {
    TestSocket writer = account(api);
    TestSocket reader = guest(api);
    String game = Duel.start(writer, reader).id();

    guest(api).ok("chat.send", "game", game, "text", "From the stands");
    assertThat(list(reader.user())).isEmpty();
    writer.ok("chat.send", "game", game, "text", "Hello");
    String first = only(reader.user()).get("id").asText();
    writer.ok("chat.send", "game", game, "text", "Hello again");
    String renamed = Api.freshName();
    api.as(writer.user(), "name", renamed).put("/me/name").then().statusCode(200);
    assertThat(only(reader.user()).get("id").asText()).isEqualTo(first);
    assertThat(only(reader.user()).at("/player/name").asText()).isEqualTo(renamed);

    api.as(writer.user(), "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);
    assertThat(awaitKind(reader.user(), "game-ended").toString()).doesNotContain(renamed);
    assertThat(kinds(reader.user())).containsExactly("game-ended");
    assertThat(database.run("select id from notice where player_id = ?", writer.user().id()))
        .isEmpty();
  }

  @Test
  void neitherABotNorSomebodyWhoHasBlockedTheWriterIsTold() {
    TestSocket writer = guest(api);
    TestSocket blocker = guest(api);
    String game = Duel.start(writer, blocker).id();
    api.as(blocker.user()).put("/blocks/{name}", writer.user().name()).then().statusCode(204);
    User bot = api.bot(api.account());

    writer.ok("chat.send", "game", game, "text", "Hello");
    Duel.challenge(writer, bot, "turnSeconds", DAY);

    assertThat(list(blocker.user())).isEmpty();
    assertThat(list(bot)).isEmpty();
  }

  @Test
  void aPlayerKeepsAHundredNoticesForNinetyDaysAndReadOnesGoFirst() {
    User player = api.guest();
    add(player, "oldest", 1);
    add(player, "read", 10);
    database.run(
        "update notice set read = true where player_id = ? and kind = 'read'", player.id());
    add(player, "new", 99);

    eventually()
        .until(
            () ->
                database.run("select id from notice where player_id = ?", player.id()).size()
                    == 100);
    JsonNode page = json(api.as(player).get("/me/notices?limit=60"), 200);
    JsonNode rest =
        json(api.as(player).queryParam("after", page.get("next").asText()).get("/me/notices"), 200);
    assertThat(page.get("items").findValuesAsText("id"))
        .hasSize(60)
        .doesNotContainAnyElementsOf(rest.get("items").findValuesAsText("id"));
    assertThat(rest.get("items").findValuesAsText("kind"))
        .hasSize(40)
        .endsWith("oldest")
        .doesNotContain("read");

    database.run(
        "update notice set created_at = now() - case kind when 'new' then interval '91 days' else '89 days' end where player_id = ?",
        player.id());
    jobs.scheduled("old-notices").wake();
    eventually().until(() -> kinds(player).equals(List.of("oldest")));
    assertThat(json(api.as(player).get("/me/export"), 200).get("notices")).hasSize(1);
  }

  @Test
  void aNoticeWhoseNotificationWasLostStillReachesTheSocket() {
    TestSocket socket = guest(api);
    socket.ok("notices.join");

    database.run(
        "insert into notice (id, player_id, topic, kind, details, created_at) values (?, ?, 'lost', 'lost', '{}', now())",
        Ids.next(),
        socket.user().id());

    assertThat(
            socket
                .next("notices.state", frame -> !frame.get("unread").isEmpty())
                .at("/unread/0/kind")
                .asText())
        .isEqualTo("lost");
  }

  private void add(User player, String kind, int count) {
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                notices.addAll(
                    Stream.generate(() -> NewNotice.of(player.id(), kind)).limit(count).toList()));
  }

  private void awaitSweep(String game) {
    eventually()
        .until(
            () ->
                !database
                    .run(
                        "select id from game join noticed_turn using (revision) where id = game_id and id = ?",
                        game)
                    .isEmpty());
  }

  private JsonNode awaitKind(User player, String kind) {
    return eventually()
        .until(
            () ->
                list(player).stream()
                    .filter(each -> each.get("kind").asText().equals(kind))
                    .findAny(),
            Optional::isPresent)
        .orElseThrow();
  }

  private JsonNode only(User player) {
    List<JsonNode> all = list(player);
    assertThat(all).hasSize(1);
    return all.get(0);
  }

  private List<String> kinds(User player) {
    return list(player).stream().map(each -> each.get("kind").asText()).toList();
  }

  private List<JsonNode> list(User player) {
    return json(api.as(player).get("/me/notices"), 200).get("items").valueStream().toList();
  }

  private static JsonNode last(List<JsonNode> frames) {
    return frames.get(frames.size() - 1);
  }
}
