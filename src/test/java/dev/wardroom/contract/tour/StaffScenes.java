package dev.wardroom.contract.tour;

import static dev.wardroom.testing.User.PASSWORD;

import dev.wardroom.contract.conversation.Conversation;
import dev.wardroom.contract.conversation.Party;
import java.util.List;

/** What staff can do about messages, players and their games. */
final class StaffScenes {
  private StaffScenes() {}

  static void ratedGames(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party bob = talk.guest("bob").connect();
    for (Party guest : List.of(ann, bob)) {
      guest.holding(
          guest.http(201, "POST", "/accounts", "name", talk.newName(), "password", PASSWORD));
      guest.receive("player.updated");
    }
    Party moderator = talk.account("moderator").appointed("moderator");
    Table rated = Table.fromChallenge(ann, bob, "rated", true);
    rated.resign(bob);
    rated.rematch().resign(bob);
    String path = "/moderation/players/" + ann.id();

    RecordScenes.twoPages(moderator, path + "/matches?limit=1");
    moderator.get(path + "/play").anything("people", "low", "median", "high");
    moderator.http(204, "POST", path + "/off-boards", "reason", "Suspicious");
    bob.get("/players/" + ann.id());
    moderator.http(200, "POST", path + "/annul", "days", 7, "reason", "Staged");
    bob.get("/matches/" + rated.id());
  }

  static void sanctions(Conversation talk) {
    Party admin = talk.account("admin").appointed("admin");
    Party bob = talk.account("bob").connect();
    Party ann = talk.guest("ann").connect();
    Table table = Table.fromChallenge(ann, bob);
    bob.ok("chat.send", "game", table.id(), "text", "Buy my charts");
    bob.ok("chat.send", "game", table.id(), "text", "Buy them now");
    String message = ann.ok("chat.join", "game", table.id()).text("/messages/0/id");
    String path = "/moderation/players/" + bob.id();

    admin.http(204, "POST", "/moderation/messages/" + message + "/remove", "reason", "Spam");
    ann.receive("chat.removed");
    admin.http(200, "POST", path + "/remove-messages", "reason", "More spam");
    ann.receive("chat.removed");
    admin.http(204, "POST", path + "/off-boards", "reason", "Suspicious");
    admin.get("/moderation/players?filter=sanctioned&search=" + bob.id());
    RecordScenes.twoPages(admin, "/moderation/players?limit=1", "owner", "mutedUntil", "banReason");
    admin.http(204, "POST", path + "/on-boards", "reason", "Cleared");
    bob.get("/me/export");

    admin.http(204, "POST", path + "/ban", "reason", "Spam again");
    bob.isClosedWith(4403);
    Table.event(ann, table.id(), "ended");
    ann.refused("forbidden", "challenge.create", "to", bob.id(), "turnSeconds", Table.HOUR);
    ann.get("/players/" + bob.id());
    bob.http(204, "POST", "/me/deletion", "password", PASSWORD, "evenIfLastAdmin", false);
  }
}
