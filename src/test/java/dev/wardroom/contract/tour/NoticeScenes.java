package dev.wardroom.contract.tour;

import dev.wardroom.contract.conversation.Conversation;
import dev.wardroom.contract.conversation.Party;
import dev.wardroom.notice.push.PushReceiver;
import dev.wardroom.testing.ServerSettings;
import java.util.List;
import java.util.Map;

/** Notices, and subscribing to their pushes. */
final class NoticeScenes {
  private NoticeScenes() {}

  static void notices(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    ann.ok("notices.join");
    ann.receive("notices.state");
    Party bob = talk.guest("bob").connect();
    Table table = Table.fromChallenge(bob, ann, "turnSeconds", 300);
    bob.ok("chat.send", "game", table.id(), "text", "Sorry, I must go");
    String chat = ann.get("/me/notices").text("/items/0/id");
    table.resign(bob);
    ann.receive("notices.state", frame -> frame.get("unread").size() == 2);

    RecordScenes.twoPages(ann, "/me/notices?limit=1", "details");
    ann.http(204, "PUT", "/me/notices/" + chat + "/read");
    ann.http(204, "POST", "/me/notices/marks", "as", "removed", "ids", List.of(chat));
    ann.http(404, "PUT", "/me/notices/" + chat + "/read");
  }

  /** The player gets no notice, and the service's name can never resolve, so nothing is sent. */
  static void push(Conversation talk) {
    Party ann = talk.guest("ann");
    ann.get("/me/push").anything("publicKey");
    ann.http(
        204,
        "PUT",
        "/me/push",
        "endpoint",
        ServerSettings.UNREACHABLE_PUSH_SERVICE + "/ann",
        "expirationTime",
        null,
        "keys",
        Map.of("p256dh", PushReceiver.PUBLIC_KEY, "auth", PushReceiver.AUTH_SECRET));
    ann.get("/me/export");
    ann.http(204, "DELETE", "/me/push");
  }
}
