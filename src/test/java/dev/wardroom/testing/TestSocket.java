package dev.wardroom.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.contract.Conformance;
import dev.wardroom.platform.Json;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * A real socket, as a program would use it. It keeps every frame, and checks as they come that
 * events follow their game's state in order, that no command is answered twice, and that each is as
 * the API's description says.
 */
public final class TestSocket implements AutoCloseable {
  public static final Duration PATIENCE = Duration.ofSeconds(60);

  private static final HttpClient HTTP = HttpClient.newHttpClient();

  private final List<JsonNode> all = new ArrayList<>();
  private final List<JsonNode> unread = new ArrayList<>();
  private final Map<String, ObjectNode> games = new HashMap<>();
  private final Set<String> answered = new HashSet<>();
  private final List<String> violations = new ArrayList<>();
  private final CompletableFuture<Integer> closeCode = new CompletableFuture<>();
  private final AtomicInteger ids = new AtomicInteger();
  private final Map<String, String> commandTypes = new ConcurrentHashMap<>();
  private final User user;
  private final boolean checked;
  private WebSocket socket;
  private volatile boolean reading = true;

  private TestSocket(User user, boolean checked) {
    this.user = user;
    this.checked = checked;
  }

  public static TestSocket open(int port, User user, Map<String, String> headers) {
    return open(new Api(port, true), user, headers);
  }

  static TestSocket open(Api node, User user, Map<String, String> headers) {
    return open(
        HTTP,
        URI.create("ws://127.0.0.1:" + node.port() + "/ws/v1"),
        node.checked(),
        user,
        headers);
  }

  public static TestSocket open(
      HttpClient http, URI address, boolean checked, User user, Map<String, String> headers) {
    TestSocket client = new TestSocket(user, checked);
    WebSocket.Builder builder = http.newWebSocketBuilder().connectTimeout(PATIENCE);
    headers.forEach(builder::header);
    client.socket = builder.buildAsync(address, client.new Listener()).join();
    return client;
  }

  public TestSocket synced() {
    next("synced");
    return this;
  }

  public User user() {
    return user;
  }

  public WebSocket raw() {
    return socket;
  }

  public void sendText(String text) {
    synchronized (ids) {
      socket.sendText(text, true).join();
    }
  }

  /** Sends a command, whose fields are given as name, value, name, value. Returns its id. */
  public String send(String type, Object... fields) {
    String id = "c" + ids.incrementAndGet();
    Map<Object, Object> command = Api.object(fields);
    command.putAll(Map.of("type", type, "id", id));
    commandTypes.put(id, type);
    sendText(Json.write(command));
    return id;
  }

  public JsonNode answer(String id) {
    return take("the answer to " + id, frame -> frame.path("re").asText().equals(id));
  }

  public JsonNode ask(String type, Object... fields) {
    return answer(send(type, fields));
  }

  public JsonNode ok(String type, Object... fields) {
    JsonNode answer = ask(type, fields);
    assertThat(outcome(answer)).as("%s: %s", type, answer).isEqualTo("ok");
    return answer;
  }

  /** Checks that the command is refused with this code, and returns the message. */
  public String refused(String code, String type, Object... fields) {
    JsonNode answer = ask(type, fields);
    assertThat(outcome(answer)).as("%s: %s", type, answer).isEqualTo(code);
    return answer.get("message").asText();
  }

  /** "ok", or the error's code. */
  public static String outcome(JsonNode answer) {
    return answer.path("code").asText(answer.get("type").asText());
  }

  /** Waits for the oldest unread frame of a type, and marks it read. */
  public JsonNode next(String type) {
    return next(type, frame -> true);
  }

  public JsonNode next(String type, Predicate<JsonNode> wanted) {
    return take(type, frame -> frame.get("type").asText().equals(type) && wanted.test(frame));
  }

  /** Every frame of a type so far, after all that the server had queued for this socket. */
  public List<JsonNode> received(String type) {
    ok("ping");
    return frames().stream().filter(frame -> frame.get("type").asText().equals(type)).toList();
  }

  public synchronized List<JsonNode> frames() {
    return List.copyOf(all);
  }

  /** Leaves what the server sends to pile up, as a frozen tab would. */
  public void stopReading() {
    reading = false;
  }

  /** Waits until the game, as this socket's frames add up to it, meets a condition. */
  public JsonNode game(String id, Predicate<JsonNode> wanted) {
    return waitFor(
        "a state of " + id,
        () -> Optional.ofNullable(games.get(id)).filter(wanted).map(ObjectNode::deepCopy));
  }

  public JsonNode game(String id, String status) {
    return game(id, state -> state.get("status").asText().equals(status));
  }

  public synchronized List<JsonNode> games() {
    return games.values().stream().<JsonNode>map(ObjectNode::deepCopy).toList();
  }

  public int closeCode() {
    return closeCode.orTimeout(PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
  }

  /** Drops the connection without a goodbye. */
  @Override
  public void close() {
    socket.abort();
    synchronized (this) {
      assertThat(violations).isEmpty();
    }
  }

  private JsonNode take(String what, Predicate<JsonNode> wanted) {
    return waitFor(
        what,
        () -> {
          Optional<JsonNode> found = unread.stream().filter(wanted).findFirst();
          found.ifPresent(unread::remove);
          return found;
        });
  }

  private synchronized JsonNode waitFor(String what, Supplier<Optional<? extends JsonNode>> look) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    while (true) {
      assertThat(violations).isEmpty();
      Optional<? extends JsonNode> found = look.get();
      long left = deadline - System.nanoTime();
      if (found.isPresent()) {
        return found.get();
      }
      if (left <= 0 || closeCode.isDone()) {
        throw new AssertionError(
            "Never got "
                + what
                + ". Close code "
                + closeCode.getNow(null)
                + ". Last frames: "
                + all.subList(Math.max(0, all.size() - 4), all.size()));
      }
      try {
        TimeUnit.NANOSECONDS.timedWait(this, left);
      } catch (InterruptedException e) {
        throw new AssertionError(e);
      }
    }
  }

  private synchronized void receive(String text) {
    JsonNode frame = Api.parse(text);
    all.add(frame);
    unread.add(frame);
    if (checked) {
      violations.addAll(Conformance.faultsIn(frame, commandTypes.get(frame.path("re").asText())));
    }
    if (frame.has("re") && !answered.add(frame.get("re").toString())) {
      violations.add("answered twice: " + frame);
    }
    switch (frame.get("type").asText()) {
      case "game.state" -> games.put(frame.get("game").asText(), frame.deepCopy());
      case "game.event" -> apply(games.get(frame.get("game").asText()), frame);
      case "game.presence" ->
          games
              .get(frame.get("game").asText())
              .withObject("/seats/" + frame.get("seat"))
              .set("connected", frame.get("connected"));
      default -> {}
    }
    notifyAll();
  }

  private void apply(ObjectNode state, JsonNode frame) {
    if (state == null || state.get("version").asInt() + 1 != frame.get("version").asInt()) {
      violations.add("out of order: " + frame);
      return;
    }
    state.withArrayProperty("events").add(frame.get("event"));
    List.of("version", "next", "remainingMs").forEach(field -> state.set(field, frame.get(field)));
    if (frame.at("/event/kind").asText().equals("ended")) {
      state.put("status", "ended");
    } else if (frame.hasNonNull("next")) {
      state.put("status", "playing");
    }
  }

  private synchronized void closed(int code) {
    closeCode.complete(code);
    notifyAll();
  }

  private final class Listener implements WebSocket.Listener {
    private final StringBuilder parts = new StringBuilder();

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence part, boolean last) {
      parts.append(part);
      if (last) {
        receive(parts.toString());
        parts.setLength(0);
      }
      if (reading) {
        from.request(1);
      }
      return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
      closed(code);
      return null;
    }

    @Override
    public void onError(WebSocket from, Throwable failure) {
      closed(1006);
    }
  }
}
