package dev.wardroom.testing;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Ruleset;
import java.util.List;
import java.util.stream.Stream;

/** A game between two test sockets, who both place {@link Fleets#inRows}. */
public record Duel(String id, TestSocket host, TestSocket visitor) {

  /** Starts a game from a challenge on these terms. */
  public static Duel start(TestSocket host, TestSocket visitor, Object... terms) {
    String challenge = challenge(host, visitor.user(), terms);
    return of(
        visitor.ok("challenge.accept", "challenge", challenge).get("game").asText(), host, visitor);
  }

  public static Duel of(String id, TestSocket host, TestSocket visitor) {
    host.game(id, "placing");
    visitor.game(id, "placing");
    return new Duel(id, host, visitor);
  }

  public static String challenge(TestSocket from, User to, Object... terms) {
    return from.ok(
            "challenge.create",
            Stream.concat(Stream.of("to", to.name()), Stream.of(terms)).toArray())
        .get("challenge")
        .asText();
  }

  public Duel place() {
    place(host, id);
    place(visitor, id);
    host.game(id, "playing");
    visitor.game(id, "playing");
    return this;
  }

  public static void place(TestSocket player, String game) {
    player.ok(
        "game.place", "game", game, "ships", fleet(player.game(game, state -> true)).placements());
  }

  /** The game as the host sees it, once both see the same. */
  public JsonNode state() {
    int version =
        Math.max(
            host.game(id, any -> true).get("version").asInt(),
            visitor.game(id, any -> true).get("version").asInt());
    visitor.game(id, state -> state.get("version").asInt() >= version);
    return host.game(id, state -> state.get("version").asInt() >= version);
  }

  public TestSocket mover() {
    return state().at("/next/seat").asInt() == 0 ? host : visitor;
  }

  public TestSocket other(TestSocket player) {
    return player.equals(host) ? visitor : host;
  }

  /** Plays turns in which nobody hits. */
  public Duel miss(int turns) {
    for (int turn = 0; turn < turns; turn++) {
      fire(mover(), id, false);
    }
    return this;
  }

  /** Plays to the end, with only this player aiming well. Returns the {@code ended} event. */
  public JsonNode winBy(TestSocket winner) {
    while (state().hasNonNull("next")) {
      TestSocket mover = mover();
      fire(mover, id, mover.equals(winner));
    }
    return ending();
  }

  public JsonNode ending() {
    visitor.game(id, "ended");
    return lastEvent(host.game(id, "ended"));
  }

  /** Fires the turn that is due, at the fleet that {@link #place} places or away from it. */
  public static void fire(TestSocket player, String game, boolean hitting) {
    JsonNode state = player.game(game, any -> true);
    fire(player, state, Fleets.targets(fleet(state), hitting));
  }

  /** Fires the turn that is due at the first of these cells that are still open. */
  public static void fire(TestSocket player, JsonNode state, List<String> targets) {
    player.ok(
        "game.fire",
        "game",
        state.get("game"),
        "turn",
        state.at("/next/turn"),
        "cells",
        volley(state, targets));
  }

  public static List<String> volley(JsonNode state, List<String> targets) {
    List<String> used =
        state
            .get("events")
            .valueStream()
            .filter(event -> state.get("you").equals(event.get("seat")))
            .flatMap(event -> event.findValuesAsText("cell").stream())
            .toList();
    return targets.stream()
        .filter(cell -> !used.contains(cell))
        .limit(state.at("/next/shots").asInt())
        .toList();
  }

  /** Waits until it is this player's turn or the game is over. */
  public static JsonNode awaitTurn(TestSocket player, String game) {
    return player.game(
        game,
        state ->
            state.get("status").asText().equals("ended")
                || state.at("/next/seat").equals(state.get("you")));
  }

  /** Plays against the CPU to the end, and returns the {@code ended} event. */
  public static JsonNode playCpu(TestSocket player, String game, List<String> targets) {
    for (JsonNode state = awaitTurn(player, game);
        state.hasNonNull("next");
        state = awaitTurn(player, game)) {
      fire(player, state, targets);
    }
    return lastEvent(player.game(game, "ended"));
  }

  public static JsonNode lastEvent(JsonNode state) {
    return state.get("events").get(state.get("events").size() - 1);
  }

  public static Fleet fleet(JsonNode state) {
    return Fleets.inRows(Named.find(Ruleset.class, state.get("ruleset").asText()).orElseThrow());
  }
}
