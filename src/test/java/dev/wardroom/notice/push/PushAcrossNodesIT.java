package dev.wardroom.notice.push;

import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.notice.push.StandInPushService.Endpoint;
import dev.wardroom.notice.push.StandInPushService.Push;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.OnCluster;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

class PushAcrossNodesIT extends OnCluster {
  private static final StandInPushService SERVICE = new StandInPushService(PUSH_PORT);

  @AfterAll
  static void stopService() {
    SERVICE.close();
  }

  @Test
  void bothNodesHaveOneKeyAndEachPushIsSentOnce() {
    List<User> away = Stream.generate(api::guest).limit(15).toList();
    List<Endpoint> browsers =
        away.stream().map(user -> SERVICE.browserOf(otherNode, user)).toList();
    TestSocket elsewhere = connect(otherNode, away.get(0));
    elsewhere.ok("notices.join");
    TestSocket sender = guest(api);

    away.forEach(user -> Duel.challenge(sender, user, "turnSeconds", 3600));

    elsewhere.next("notices.state", frame -> frame.get("unread").size() == 1);
    browsers.forEach(browser -> browser.next().answer(201));
    away.forEach(this::awaitEmptyOutbox);
    assertThat(browsers).allMatch(browser -> browser.waiting().isEmpty());
    assertThat(json(api.as(away.get(0)).get("/me/push"), 200))
        .isEqualTo(json(otherNode.as(away.get(0)).get("/me/push"), 200));
  }

  @Test
  void aServiceThatHangsHoldsUpNoGameAndIsTriedAgain() {
    TestSocket slow = guest(api);
    Endpoint browser = SERVICE.browserOf(api, slow.user());
    Duel.challenge(guest(otherNode), slow.user(), "turnSeconds", 3600);
    Push unanswered = browser.next();

    Duel duel = Duel.start(guest(otherNode), slow).place().miss(4);
    slow.ok("game.resign", "game", duel.id());

    assertThat(browser.next().answer(201).notice()).isEqualTo(unanswered.notice());
    awaitEmptyOutbox(slow.user());
  }

  private void awaitEmptyOutbox(User user) {
    eventually()
        .until(
            () -> database.run("select id from outbox where player_id = ?", user.id()).isEmpty());
  }
}
