package dev.wardroom.contract.tour;

import dev.wardroom.contract.conversation.Conversation;
import dev.wardroom.contract.conversation.Heard;
import dev.wardroom.contract.conversation.Party;
import java.util.List;

/** The ways to find a game, and chat. */
final class LobbyScenes {
  private LobbyScenes() {}

  /** Each change waits for the update before it, or two could share one. */
  static void lobby(Conversation talk) {
    Party eve = talk.guest("eve").connect();
    Party bob = talk.guest("bob").connect();
    eve.ok("lobby.join");
    eve.receive("lobby.state").anything("players", "tables", "games");

    Party ann = talk.guest("ann").connect();
    update(eve, "/players", ann.id()).anything("tables", "games").only("players", ann.id());
    String game = ann.ok("game.open", "ruleset", "compact").text("/game");
    update(eve, "/tables", game).anything("players", "games").only("tables", game);
    bob.ok("game.join", "game", game);
    update(eve, "/games", game)
        .anything("tables", "removed")
        .only("games", game)
        .anything("players");
    ann.ok("game.abort", "game", game);
    update(eve, "/removed/games", game).anything("players", "tables").only("games", game);
    eve.ok("lobby.leave");
  }

  static void challenges(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party bob = talk.guest("bob").connect();

    String declined = offer(ann, bob, "classic");
    ann.refused("not-your-challenge", "challenge.accept", "challenge", declined);
    bob.ok("challenge.decline", "challenge", declined);
    ann.receive("challenge.closed");
    bob.refused("challenge-closed", "challenge.accept", "challenge", declined);

    offer(ann, bob, "salvo");
    String cancelled = offer(ann, bob, "compact");
    ann.receive("challenge.closed");
    ann.ok("challenge.cancel", "challenge", cancelled);
    ann.receive("challenge.closed");

    String accepted = offer(ann, bob, "classic");
    Table.started(bob.ok("challenge.accept", "challenge", accepted).text("/game"), ann, bob);
    ann.receive("challenge.closed");
    bob.ok("challenge.accept", "challenge", accepted);
    ann.refused("already-playing", "challenge.create", "to", bob.name());
  }

  static void queue(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party bob = talk.guest("bob").connect();
    Object[] terms = {"ruleset", "salvo", "rated", false, "turnSeconds", talk.ownClock()};

    ann.ok("queue.join", terms);
    ann.receive("queue.state").shapeOf("level");
    ann.ok("queue.leave");
    ann.receive("queue.left");

    ann.ok("queue.join", terms);
    bob.ok("queue.join", terms);
    for (Party paired : List.of(ann, bob)) {
      paired.receive("queue.left");
      // The queue promises nobody a particular seat.
      paired.receive("game.state").shapeOf("you", "player");
    }
  }

  static void tables(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party bob = talk.guest("bob").connect();
    Heard opened = ann.ok("game.open", "private", true, "turnSeconds", Table.HOUR);
    String game = opened.text("/game");
    Table.state(ann, game, "waiting");
    bob.get("/invitations/" + opened.text("/invitation/code"));

    // The clock of a private table waits for a host who has left.
    bob.ok("game.watch", "game", game);
    ann.hangUp();
    bob.receive("game.presence", frame -> !frame.get("connected").asBoolean());
    bob.ok("game.join", "game", game);
    Table.event(bob, game, "seated");
    Table.state(bob, game, "placing");
    ann.hearGreeting().anything("remainingMs");
    bob.receive("game.clock", frame -> frame.hasNonNull("remainingMs"));
    bob.get("/invitations/" + game);
    talk.guest("eve").connect().refused("seat-taken", "game.join", "game", game);

    String second = bob.ok("game.open", "turnSeconds", null).text("/game");
    Table.state(bob, second, "waiting");
    bob.ok("game.addBot", "game", second, "level", "line");
    Table.event(bob, second, "seated");
    Table.event(bob, second, "placed");
    Table.state(bob, second, "placing");
  }

  static void chat(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party bob = talk.guest("bob").connect();
    Party eve = talk.guest("eve").connect();
    bob.ok("chat.join").only("messages", ann.id());
    ann.ok("chat.send", "text", "Anybody for a game? ⚓");
    bob.receive("chat.message", frame -> Heard.mentions(frame, ann.id()));
    bob.ok("chat.leave");

    String game = Table.fromChallenge(ann, bob).id();
    ann.ok("chat.send", "game", game, "text", "Good\nluck");
    bob.ok("chat.join", "game", game);
    eve.ok("chat.join", "game", game);
    eve.ok("chat.send", "game", game, "text", "My money is on the host");
    eve.receive("chat.message");
    eve.refused("bad-text", "chat.send", "game", game, "text", " ");
    eve.ok("chat.leave", "game", game);
  }

  private static Heard update(Party member, String list, String id) {
    return member.receive("lobby.update", frame -> Heard.mentions(frame.at(list), id));
  }

  private static String offer(Party from, Party to, String ruleset) {
    Heard created = from.ok("challenge.create", "to", to.name(), "ruleset", ruleset);
    from.receive("challenge.sent");
    to.receive("challenge.offered");
    return created.text("/challenge");
  }
}
