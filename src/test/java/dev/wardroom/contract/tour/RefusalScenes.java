package dev.wardroom.contract.tour;

import static dev.wardroom.testing.User.PASSWORD;

import dev.wardroom.contract.conversation.Conversation;
import dev.wardroom.contract.conversation.Party;
import dev.wardroom.testing.Fleets;
import java.util.List;

/** What a program with a bug is told. */
final class RefusalScenes {
  private static final String NO_ID = "aaaaaaaaaa";

  private RefusalScenes() {}

  static void http(Conversation talk) {
    Party nobody = talk.stranger("nobody");
    nobody.http(401, "GET", "/me");
    nobody.http(404, "GET", "/nothing");
    nobody.http(405, "DELETE", "/rulesets");
    nobody.http(400, "POST", "/accounts", "name", talk.newName());
    nobody.http(400, "POST", "/accounts", "name", 7, "password", PASSWORD);
    nobody.http(400, "POST", "/accounts", "name", "x", "password", PASSWORD);
    nobody.http(400, "POST", "/accounts", "name", talk.newName(), "password", "short");
    nobody.postForm(415, "/accounts", "name", "Ann");
    nobody.http(400, "GET", "/leaderboard?ruleset=chess");
    nobody.http(400, "GET", "/leaderboard?after=nowhere");
    nobody.http(404, "GET", "/players/" + talk.newName());
    nobody.http(404, "GET", "/matches/" + NO_ID);
    nobody.http(404, "GET", "/invitations/" + NO_ID);

    Party ann = talk.guest("ann");
    ann.http(403, "GET", "/me/bots");
    ann.http(400, "PUT", "/blocks/" + ann.name());
    ann.http(404, "DELETE", "/sessions/" + NO_ID);
    ann.http(404, "POST", "/reports", "message", "0", "reason", "Rude");
  }

  static void commands(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    ann.ok("ping", "id", "any-text");
    ann.sendText("{\"type\":");
    ann.receive("error");
    ann.sendText("{\"type\":\"game.resign\"}");
    ann.receive("error");
    ann.refused("unknown-type", "game.cheat");
    ann.refused("wrong-type", "game.watch", "game", 7);
    ann.refused("bad-value", "game.open", "turnSeconds", 1);
    ann.refused("unknown-game", "game.watch", "game", NO_ID);
    ann.refused("unknown-challenge", "challenge.accept", "challenge", NO_ID);
    ann.refused("unknown-player", "challenge.create", "to", talk.newName());
    ann.refused("not-yourself", "challenge.create", "to", ann.name());
    ann.refused("player-offline", "challenge.create", "to", talk.guest("bob").name());
    ann.refused("rated-needs-accounts", "queue.join", "rated", true);
    ann.refused("unauthenticated", "auth.renew", "token", "stale");
    String table = ann.ok("game.open", "private", true).text("/game");
    ann.refused("not-started", "game.resign", "game", table);
  }

  static void moves(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Table table = Table.fromChallenge(ann, talk.guest("bob").connect());
    String game = table.id();
    Party first = table.place();
    Party second = table.other(first);

    String others =
        "battleship:A2:across,cruiser:A3:across,submarine:A4:across,destroyer:A5:across";
    ann.refused(
        "illegal-fleet",
        "game.place",
        "game",
        game,
        "ships",
        Fleets.placements("carrier:J1:across," + others));
    ann.refused(
        "already-placed",
        "game.place",
        "game",
        game,
        "ships",
        Fleets.placements("carrier:A1:across," + others));
    Table.place(ann, game);
    ann.refused("hint-needs-cpu", "game.hint", "game", game, "hint", "peek");

    first.refused("stale-turn", "game.fire", volley(game, 2, "J10"));
    second.refused("not-your-turn", "game.fire", volley(game, 1, "J10"));
    first.refused("bad-cell", "game.fire", volley(game, 1, "K11"));
    first.refused("wrong-shot-count", "game.fire", volley(game, 1, "J9", "J10"));
    talk.guest("eve").connect().refused("not-a-player", "game.fire", volley(game, 1, "J10"));
    first.ok("game.fire", volley(game, 1, " j10 "));
    table.bothHear("fired");
    table.fire(false);
    first.refused("already-fired", "game.fire", volley(game, 3, "J10"));
    first.refused("too-late-to-abort", "game.abort", "game", game);

    table.resign(second);
    first.refused("game-over", "game.fire", volley(game, 3, "A1"));
    first.ok("game.fire", volley(game, 1, "J10"));
    second.ok("game.resign", "game", game);
  }

  private static Object[] volley(String game, int turn, String... cells) {
    return new Object[] {"game", game, "turn", turn, "cells", List.of(cells)};
  }
}
