package dev.wardroom.contract.tour;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.contract.conversation.Heard;
import dev.wardroom.contract.conversation.Party;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import java.util.List;
import java.util.stream.Stream;

/** A game between two parties, who both place {@link Fleets#inRows} and hear every event. */
record Table(String id, Party host, Party visitor) {
  /** A clock that no stall of a busy machine runs out. */
  static final int HOUR = 3600;

  static Table fromChallenge(Party host, Party visitor, Object... terms) {
    Object[] fields =
        Stream.concat(Stream.of("to", visitor.name(), "turnSeconds", HOUR), Stream.of(terms))
            .toArray();
    String challenge = host.ok("challenge.create", fields).text("/challenge");
    visitor.receive("challenge.offered", frame -> Heard.mentions(frame, challenge));
    return started(
        visitor.ok("challenge.accept", "challenge", challenge).text("/game"), host, visitor);
  }

  static Table started(String id, Party host, Party visitor) {
    state(host, id, "placing");
    state(visitor, id, "placing");
    return new Table(id, host, visitor);
  }

  static Heard state(Party party, String game, String status) {
    return party.receive(
        "game.state",
        frame ->
            Heard.mentions(frame.get("game"), game) && frame.get("status").asText().equals(status));
  }

  /** The party's oldest unread event of that kind. */
  static Heard event(Party party, String game, String kind) {
    return party.receive(
        "game.event",
        frame ->
            Heard.mentions(frame.get("game"), game)
                && frame.at("/event/kind").asText().equals(kind));
  }

  static void place(Party party, String game) {
    party.ok("game.place", "game", game, "ships", Duel.fleet(party.view(game)).placements());
  }

  /** Returns who fires first, which is the conversation's one draw. */
  Party place() {
    place(host, id);
    bothHear("placed");
    place(visitor, id);
    bothHear("placed").drawn("/next/seat");
    return mover();
  }

  Party mover() {
    return host.view(id).at("/next/seat").asInt() == 0 ? host : visitor;
  }

  Party other(Party party) {
    return party.equals(host) ? visitor : host;
  }

  void fire(boolean hitting) {
    JsonNode view = mover().view(id);
    List<String> cells = Duel.volley(view, Fleets.targets(Duel.fleet(view), hitting));
    mover().ok("game.fire", "game", id, "turn", view.at("/next/turn"), "cells", cells);
    bothHear("fired");
  }

  /** Both miss once, and from then on only the winner aims well. */
  void playToTheEnd(Party winner) {
    fire(false);
    fire(false);
    while (host.view(id).hasNonNull("next")) {
      fire(mover().equals(winner));
    }
    bothHear("ended");
  }

  void resign(Party loser) {
    loser.ok("game.resign", "game", id);
    bothHear("ended");
  }

  Table rematch() {
    host.ok("game.rematch", "game", id);
    visitor.receive("rematch.offered");
    String next = visitor.ok("game.rematch", "game", id).text("/game");
    host.receive("rematch.closed", frame -> Heard.mentions(frame, next));
    return started(next, host, visitor);
  }

  /** Returns what the host heard. */
  Heard bothHear(String kind) {
    Heard first = event(host, id, kind);
    event(visitor, id, kind);
    return first;
  }
}
