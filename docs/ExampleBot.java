import com.fasterxml.jackson.databind.*;
import java.net.URI;
import java.net.http.*;
import java.util.*;
import java.util.concurrent.*;

/** Accepts every classic challenge and fires at random, in any number of games at once. */
public class ExampleBot implements WebSocket.Listener {
  private final BlockingQueue<String> inbox = new LinkedBlockingQueue<>();
  private final StringBuilder parts = new StringBuilder();
  private final Map<String, Game> games = new HashMap<>();

  private record Game(int seat, List<String> targets) {}

  public static void main(String[] args) throws Exception {
    var json = new ObjectMapper();
    var bot = new ExampleBot();
    var builder = HttpClient.newHttpClient().newWebSocketBuilder();
    builder.header("Authorization", "Bearer " + System.getenv("WARDROOM_TOKEN"));
    WebSocket socket = builder.buildAsync(URI.create(args[0]), bot).join();
    while (!socket.isInputClosed()) {
      String text = bot.inbox.poll(1, TimeUnit.SECONDS);
      Map<String, Object> command = text == null ? null : bot.answer(json.readTree(text));
      if (command != null) socket.sendText(json.writeValueAsString(command), true).join();
    }
  }

  @Override
  public CompletionStage<?> onText(WebSocket socket, CharSequence part, boolean last) {
    parts.append(part); // A long message comes in parts.
    if (last) {
      inbox.add(parts.toString());
      parts.setLength(0);
    }
    socket.request(1);
    return null;
  }

  private Map<String, Object> answer(JsonNode frame) {
    String id = frame.path("game").asText();
    switch (frame.get("type").asText()) {
      case "synced", "error" -> System.out.println(frame);
      case "challenge.offered" -> {
        String verb = frame.get("ruleset").asText().equals("classic") ? "accept" : "decline";
        return Map.of("type", "challenge." + verb, "challenge", frame.get("challenge"));
      }
      case "game.state" -> { // A new game, or an unfinished one after a restart.
        games.put(id, new Game(frame.get("you").asInt(), shuffledCells()));
        frame.get("events").forEach(event -> note(id, event));
        return frame.hasNonNull("fleet") ? fire(id, frame.get("next")) : place(id);
      }
      case "game.event" -> {
        note(id, frame.get("event"));
        return fire(id, frame.get("next"));
      }
      default -> {}
    }
    return null;
  }

  private void note(String id, JsonNode event) {
    if (event.get("kind").asText().equals("ended")) {
      games.remove(id);
    } else if (event.path("seat").asInt() == games.get(id).seat()) {
      games.get(id).targets().removeAll(event.findValuesAsText("cell"));
    }
  }

  private Map<String, Object> place(String id) {
    List<Object> ships = new ArrayList<>();
    for (String type : List.of("carrier", "battleship", "cruiser", "submarine", "destroyer")) {
      // Each ship has two rows of its own, and six columns to start in.
      int row = 2 * ships.size() + new Random().nextInt(1, 3);
      String at = "ABCDEF".charAt(new Random().nextInt(6)) + "" + row;
      ships.add(Map.of("type", type, "at", at, "direction", "across"));
    }
    return Map.of("type", "game.place", "game", id, "ships", ships);
  }

  private Map<String, Object> fire(String id, JsonNode next) {
    if (next.isNull() || next.get("seat").asInt() != games.get(id).seat()) return null;
    List<String> cells = games.get(id).targets().subList(0, 1);
    return Map.of("type", "game.fire", "game", id, "turn", next.get("turn"), "cells", cells);
  }

  private static List<String> shuffledCells() {
    List<String> cells = new ArrayList<>();
    for (int cell = 0; cell < 100; cell++)
      cells.add((char) ('A' + cell % 10) + "" + (cell / 10 + 1));
    Collections.shuffle(cells);
    return cells;
  }
}
