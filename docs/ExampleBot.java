import com.fasterxml.jackson.databind.*;
import java.net.URI;
import java.net.http.*;
import java.util.*;
import java.util.concurrent.*;

/** Accepts every classic challenge and fires at random, in many games at once. */
public class ExampleBot implements WebSocket.Listener {
  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final StringBuilder parts = new StringBuilder();
  private final Map<String, Game> games = new HashMap<>();
  private final Random random = new Random();

  private record Game(int seat, Set<String> fired) {}

  public static void main(String[] args) throws Exception {
    String token = Objects.requireNonNull(System.getenv("WARDROOM_TOKEN"), "set WARDROOM_TOKEN");
    var dial = HttpClient.newHttpClient().newWebSocketBuilder();
    dial.header("Authorization", "Bearer " + token);
    for (var bot = new ExampleBot(); ; bot = new ExampleBot(), Thread.sleep(2000)) {
      try {
        bot.play(dial.buildAsync(URI.create(args[0]), bot).get());
      } catch (ExecutionException e) {
        var refusal = e.getCause() instanceof WebSocketHandshakeException h ? h : null;
        System.out.println(refusal == null ? e.getCause() : refusal.getResponse().body());
        if (refusal != null && refusal.getResponse().statusCode() <= 404) System.exit(1);
      }
    }
  }

  private void play(WebSocket socket) throws Exception {
    var json = new ObjectMapper();
    while (!socket.isInputClosed()) {
      JsonNode frame = json.readTree(Objects.toString(inbox.poll(1, TimeUnit.SECONDS), "{}"));
      Map<String, Object> command = answer(frame, frame.path("game").asText());
      if (frame.has("retryAfterMs")) break; // A new socket is told what is still due.
      if (command == null) continue;
      socket.sendText(json.writeValueAsString(command), true).get();
      Thread.sleep(10); // The server takes 100 commands a second.
    }
    socket.abort();
  }

  @Override
  public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
    parts.append(part); // A long message comes in parts.
    if (last) inbox.add(parts.toString());
    if (last) parts.setLength(0);
    socket.request(1);
    return null;
  }

  private Map<String, Object> answer(JsonNode frame, String id) {
    switch (frame.path("type").asText()) {
      case "challenge.offered":
        String verb = frame.get("ruleset").asText().equals("classic") ? "accept" : "decline";
        return Map.of("type", "challenge." + verb, "challenge", frame.get("challenge"));
      case "rematch.offered":
        return Map.of("type", "game.rematch", "game", id);
      case "game.state": // A new game, or an unfinished one after a reconnect.
        games.put(id, new Game(frame.get("you").asInt(), new HashSet<>()));
        frame.get("events").forEach(event -> note(id, event));
        return frame.hasNonNull("fleet") ? fire(id, frame.get("next")) : place(id);
      case "game.event":
        note(id, frame.get("event"));
        return fire(id, frame.get("next"));
      case "synced", "error":
        System.out.println(frame);
    }
    return null;
  }

  private void note(String id, JsonNode event) {
    if (event.get("kind").asText().equals("ended")) games.remove(id);
    else if (event.path("seat").asInt() == games.get(id).seat())
      games.get(id).fired().addAll(event.findValuesAsText("cell"));
  }

  private Map<String, Object> place(String id) {
    List<Object> ships = new ArrayList<>();
    for (String type : List.of("carrier", "battleship", "cruiser", "submarine", "destroyer")) {
      String at = cell(random.nextInt(6), 2 * ships.size() + random.nextInt(2)); // Rows of its own.
      ships.add(Map.of("type", type, "at", at, "direction", "across"));
    }
    return Map.of("type", "game.place", "game", id, "ships", ships);
  }

  private Map<String, Object> fire(String id, JsonNode next) {
    if (next.isNull() || next.get("seat").asInt() != games.get(id).seat()) return null;
    var anyCells = random.ints(0, 100).mapToObj(index -> cell(index % 10, index / 10));
    var cells = anyCells.filter(cell -> !games.get(id).fired().contains(cell)).limit(1).toList();
    return Map.of("type", "game.fire", "game", id, "turn", next.get("turn"), "cells", cells);
  }

  private static String cell(int column, int row) {
    return (char) ('A' + column) + "" + (row + 1);
  }
}
