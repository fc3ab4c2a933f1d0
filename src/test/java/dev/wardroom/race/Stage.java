package dev.wardroom.race;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import dev.wardroom.tournament.Cup;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Three fresh players, A, B and C, and what has become of them. */
final class Stage implements AutoCloseable {
  final TestDatabase database;
  final int clock;

  /** The challenge or game that the scene is about. */
  String subject;

  /** A challenge from C that A could accept instead. */
  String rival;

  /** The turn that is due, and the deadline that the scene began with. */
  int turn;

  String deadline;

  /** The tournament that the scene is about, if any, and its pairing. */
  Cup cup;

  String pairing;

  private final List<Api> nodes;
  private final Map<Character, User> users = new HashMap<>();
  private final Map<String, TestSocket> sockets = new ConcurrentHashMap<>();

  Stage(List<Api> nodes, TestDatabase database, int clock) {
    this.nodes = nodes;
    this.database = database;
    this.clock = clock;
    List.of('A', 'B', 'C').forEach(role -> users.put(role, nodes.get(0).guest()));
  }

  User user(char role) {
    return users.get(role);
  }

  Api node(int index) {
    return nodes.get(index);
  }

  TestSocket socket(char role, int node) {
    return sockets.computeIfAbsent(user(role).id() + node, key -> node(node).connect(user(role)));
  }

  /** Makes this player A, whichever of A and B they were. */
  void castAsA(User user) {
    if (!user.equals(user('A'))) {
      users.put('B', users.put('A', user));
    }
  }

  String[] ids() {
    return users.values().stream().map(User::id).toArray(String[]::new);
  }

  /** All that is stored of the three, in terms of their roles. */
  String summary() {
    if (cup != null) {
      // A game that an act has overtaken may end in either way, so only the tournament counts.
      return cup.settledSummary().replace(user('A').id(), "A").replace(user('B').id(), "B");
    }
    List<String> facts =
        new ArrayList<>(
            database.run(
                """
        with we as (select ?::text[] as ids)
        select format('game %s %s %s', ruleset, (host_id = ids[1] or visitor_id = ids[1], host_id = ids[2] or visitor_id = ids[2],
                      host_id = ids[3] or visitor_id = ids[3], visitor_id like 'cpu%'), ended_at is null)
          from game, we where host_id = any(ids)
        union all select format('seat %s %s', player_id, live) from held_seat, we where player_id = any(ids)
        union all select format('result %s %s', player_id, won) from match_seat, we where player_id = any(ids)
        union all select format('ticket %s %s', player_id, ruleset) from ticket, we where player_id = any(ids)
        union all select format('challenge %s %s', from_id, ruleset) from challenge, we where from_id = any(ids) and closed is null
        union all select format('rematch %s', from_id) from rematch, we where from_id = any(ids) and next_game_id is null""",
                (Object) new String[] {user('A').id(), user('B').id(), user('C').id()}));
    TestSocket witness = socket('C', 0);
    if (TestSocket.outcome(witness.ask("game.watch", "game", subject)).equals("ok")) {
      JsonNode events = witness.game(subject, any -> true).get("events");
      // The CPU's own shots are random, and come when they come.
      facts.add(
          events
              .valueStream()
              .filter(event -> event.findValue("mode") == null)
              .map(
                  event ->
                      event.get("kind").asText()
                          + event.findValuesAsText("cell")
                          + event.path("reason").asText())
              .toList()
              .toString());
    }
    users.forEach(
        (role, user) -> facts.replaceAll(fact -> fact.replace(user.id(), role.toString())));
    return facts.stream().sorted().toList().toString();
  }

  @Override
  public void close() {
    sockets.values().forEach(TestSocket::close);
    // The next test with this clock must not be paired with these players.
    database.run("delete from ticket where player_id = any(?)", (Object) ids());
  }
}
