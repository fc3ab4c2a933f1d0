package dev.wardroom.contract.tour;

import dev.wardroom.contract.conversation.Conversation;
import dev.wardroom.contract.conversation.Heard;
import dev.wardroom.contract.conversation.Party;
import dev.wardroom.rules.Ruleset;
import java.util.List;

/** Playing, watching and coming back. */
final class GameScenes {
  private GameScenes() {}

  static void wholeGame(Conversation talk, Ruleset ruleset) {
    Party ann = talk.guest("ann").connect();
    Table table = Table.fromChallenge(ann, talk.guest("bob").connect(), "ruleset", ruleset);
    table.playToTheEnd(table.place());
    ann.get("/matches/" + table.id());
  }

  static void rematch(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party bob = talk.guest("bob").connect();
    Table first = Table.fromChallenge(ann, bob);
    ann.refused("not-finished", "game.rematch", "game", first.id());
    first.place();
    first.resign(bob);

    bob.ok("game.rematch", "game", first.id());
    ann.receive("rematch.offered");
    bob.receive("rematch.offered");
    ann.ok("game.declineRematch", "game", first.id());
    bob.receive("rematch.closed");

    Table second = first.rematch();
    Table.place(ann, second.id());
    second.bothHear("placed");
    Table.place(bob, second.id());
    second.bothHear("placed");
    ann.ok("game.abort", "game", second.id());
    second.bothHear("ended");
  }

  /** A game times out before it has begun, and a spectator follows the players to the next. */
  static void series(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party eve = talk.guest("eve").connect();
    Table first = Table.fromChallenge(ann, talk.guest("bob").connect());
    ann.runOutClock(first.id());
    first.bothHear("ended");
    eve.ok("game.watch", "game", first.id());
    Table.state(eve, first.id(), "ended");

    eve.ok("rematch.watch", "game", first.id());
    first.rematch();
    eve.receive("rematch.started");
    eve.ok("rematch.unwatch", "game", first.id());
  }

  static void cpu(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    String game = ann.ok("game.open", "level", "admiral").text("/game");
    placeAndFireOnce(ann, game);
    ann.ok("game.resign", "game", game);
    Table.event(ann, game, "ended").shapeOf("fleets");

    String next = ann.ok("game.rematch", "game", game).text("/game");
    Table.state(ann, next, "placing");
    Table.place(ann, next);
    awaitOwnTurn(ann, Table.event(ann, next, "placed"));
    for (String hint : List.of("heatmap", "peek")) {
      ann.ok("game.hint", "game", next, "hint", hint).shapeOf("fleet");
      Table.event(ann, next, "hinted");
    }
    ann.ok("game.abort", "game", next);
    Table.event(ann, next, "ended").shapeOf("fleets");
  }

  static void placeAndFireOnce(Party ann, String game) {
    Table.state(ann, game, "placing");
    Table.place(ann, game);
    int turn = awaitOwnTurn(ann, Table.event(ann, game, "placed").drawn("/next/seat"));
    ann.ok("game.fire", "game", game, "turn", turn, "cells", List.of("E5"));
    awaitOwnTurn(ann, Table.event(ann, game, "fired").shapeOf("result"));
  }

  static void watching(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party eve = talk.guest("eve").connect();
    Table table = Table.fromChallenge(ann, talk.guest("bob").connect());
    table.place();
    table.fire(true);

    eve.ok("game.watch", "game", table.id());
    Table.state(eve, table.id(), "playing");
    ann.receive("game.spectators", frame -> frame.get("count").asInt() == 1);
    table.fire(false);
    Table.event(eve, table.id(), "fired");
    eve.ok("game.unwatch", "game", table.id());

    table.resign(ann);
    eve.ok("game.watch", "game", table.id());
    Table.state(eve, table.id(), "ended");
  }

  static void comingBack(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Party bob = talk.guest("bob").connect();
    Table lost = Table.fromChallenge(ann, bob);
    Table open = Table.fromChallenge(ann, bob, "ruleset", "salvo");
    Table.place(ann, open.id());
    open.bothHear("placed");

    ann.hangUp();
    bob.receive(
        "game.presence",
        frame -> Heard.mentions(frame, lost.id()) && !frame.get("connected").asBoolean());
    bob.ok("game.resign", "game", lost.id());
    bob.ok("challenge.create", "to", ann.name(), "turnSeconds", Table.HOUR);
    ann.connect();
    bob.receive(
        "game.presence",
        frame -> Heard.mentions(frame, open.id()) && frame.get("connected").asBoolean());
  }

  static void failover(Conversation talk) {
    Party ann = talk.guest("ann").connect();
    Table table = Table.fromChallenge(ann, talk.guest("bob").connect());
    table.place();
    ann.replicate(table.id());
    table.fire(true);
    ann.failOver(table.id());
    ann.receive("game.state", frame -> frame.has("setBack"));

    String lost = ann.ok("game.open", "private", true).text("/game");
    Table.state(ann, lost, "waiting");
    ann.failOver(lost);
    ann.receive("game.gone");
  }

  /** Hears the CPU's shot, if it is due after this event, and returns the turn that follows. */
  private static int awaitOwnTurn(Party player, Heard event) {
    Heard last =
        event.text("/next/seat").equals("0")
            ? event
            : Table.event(player, event.text("/game"), "fired").without("ship").shapeOf("shots");
    return last.json().at("/next/turn").asInt();
  }
}
