package dev.wardroom.race;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** A simulated player who acts at random on whatever their socket has shown them. */
final class Wanderer {
  final User user;
  final List<TestSocket> sockets = new ArrayList<>();

  private final List<Api> nodes;
  private final Random random;
  private final List<String> unanswered = new ArrayList<>();
  private TestSocket socket;

  Wanderer(User user, List<Api> nodes, long seed) {
    this.user = user;
    this.nodes = nodes;
    this.random = new Random(seed);
  }

  /**
   * Does one thing, mostly without waiting for the answer. {@code tables} is shared by everybody.
   */
  void step(List<User> neighbours, List<String> tables) {
    if (socket == null) {
      socket = pick(nodes).connect(user);
      sockets.add(socket);
      return;
    }
    List<JsonNode> games = socket.games().stream().filter(game -> game.hasNonNull("you")).toList();
    List<JsonNode> unfinished =
        games.stream().filter(game -> !game.get("status").asText().equals("ended")).toList();
    int roll = random.nextInt(100);
    if (roll < 4) {
      socket.close(); // With commands still in flight.
      unanswered.clear();
      socket = null;
    } else if (roll < 55 && !unfinished.isEmpty()) {
      play(pick(unfinished));
    } else if (roll < 62 && !games.isEmpty()) {
      send(
          random.nextInt(4) == 0 ? "game.declineRematch" : "game.rematch",
          "game",
          pick(games).get("game"));
    } else {
      mingle(neighbours, tables);
    }
    if (socket != null && unanswered.size() > 1) {
      socket.answer(unanswered.remove(0));
    }
  }

  private void play(JsonNode game) {
    JsonNode id = game.get("game");
    int roll = random.nextInt(100);
    if (roll < 20) {
      send(roll < 15 ? "game.resign" : "game.abort", "game", id);
    } else if (game.get("status").asText().equals("waiting")) {
      send("game.addBot", "game", id, "level", "line");
    } else if (game.get("status").asText().equals("placing")) {
      send("game.place", "game", id, "ships", Duel.fleet(game).placements());
    } else {
      send(
          "game.fire",
          "game",
          id,
          "turn",
          game.at("/next/turn").asInt(),
          "cells",
          Duel.volley(game, Fleets.targets(Duel.fleet(game), true)));
    }
  }

  private void mingle(List<User> neighbours, List<String> tables) {
    List<JsonNode> offers =
        socket.frames().stream().filter(frame -> frame.has("challenge")).toList();
    switch (random.nextInt(10)) {
      case 0, 1 -> send("challenge.create", withTerms("to", pick(neighbours).name()));
      case 2, 3, 4 ->
          send(
              pick(
                  List.of(
                      "challenge.accept",
                      "challenge.accept",
                      "challenge.accept",
                      "challenge.decline",
                      "challenge.cancel")),
              "challenge",
              offers.isEmpty() ? "none" : offers.get(offers.size() - 1).get("challenge"));
      case 5 -> send("queue.join", withTerms());
      case 6 -> send(pick(List.of("queue.leave", "lobby.join", "lobby.leave")));
      case 7 ->
          tables.add(
              socket
                  .ask("game.open", withTerms("private", random.nextInt(4) == 0))
                  .path("game")
                  .asText("none"));
      default ->
          send(
              pick(List.of("game.join", "game.join", "game.watch")),
              "game",
              tables.get(Math.max(0, tables.size() - 1 - random.nextInt(4))));
    }
  }

  private Object[] withTerms(Object... fields) {
    return Stream.concat(
            Stream.of(fields),
            Stream.of(
                "ruleset",
                pick(List.of("classic", "salvo")),
                "rated",
                random.nextInt(4) > 0,
                "turnSeconds",
                pick(List.of(5, 5, 3600))))
        .toArray();
  }

  private void send(String type, Object... fields) {
    unanswered.add(socket.send(type, fields));
  }

  private <T> T pick(List<T> choices) {
    return choices.get(random.nextInt(choices.size()));
  }

  void leave() {
    if (socket != null) {
      unanswered.forEach(socket::answer);
      socket.close();
    }
  }
}
