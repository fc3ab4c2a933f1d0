package dev.wardroom.faults.crowd;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.Entry;
import dev.wardroom.platform.Json;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.User;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.ClientWebSocket;
import io.vertx.core.http.UpgradeRejectedException;
import io.vertx.core.http.WebSocketConnectOptions;
import java.net.ConnectException;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;

/**
 * One socket to one node, with at most one command in flight. It ends itself if the node freezes.
 */
final class Connection {
  private static final long PING_AFTER_MS = 1000;
  private static final long PONG_WITHIN_MS = 2000;
  private static final int UNAUTHENTICATED = 401;
  private static final int SESSION_ENDED = 4401;
  private static final int UNAVAILABLE = 503;
  private static final int TRY_AGAIN_LATER = 1013;
  private static final int FIRST_APPLICATION_CLOSE_CODE = 4000;

  private final Stage stage;
  private final Identity identity;
  private final User user;
  private final Traffic traffic;
  private final String name;
  private final Witness witness;
  private final ClientWebSocket socket;
  private final Consumer<JsonNode> reader;
  private Consumer<Answer> waiting;
  private int lastId;
  private long heardAt;
  private long pingedAt;
  private boolean open;
  private boolean synced;
  private boolean ended;

  Connection(Stage stage, Identity identity, int node, long patienceMs, Consumer<JsonNode> reader) {
    this.stage = stage;
    this.identity = identity;
    this.user = identity.session().orElseThrow();
    this.traffic = stage.traffic.computeIfAbsent(user.id(), first -> new Traffic());
    this.reader = reader;
    this.name = user.name() + " on node-" + node;
    this.witness = new Witness(stage.history, name, System.currentTimeMillis());
    traffic.note("connects as", name);
    this.socket = stage.sockets.webSocket();
    socket.textMessageHandler(this::receive);
    socket.pongHandler(pong -> hear());
    socket.exceptionHandler(broken -> end(broken.toString()));
    socket.closeHandler(closed -> closedByNode());
    socket
        .connect(
            new WebSocketConnectOptions()
                .setHost("127.0.0.1")
                .setPort(stage.ports.get(node))
                .setURI("/ws/v1")
                .setAllowOriginHeader(false)
                .setTimeout(patienceMs)
                .addHeader("Authorization", "Bearer " + user.token()))
        .onSuccess(unused -> opened())
        .onFailure(why -> refused(node, why));
  }

  String playerId() {
    return user.id();
  }

  boolean hasEnded() {
    return ended;
  }

  boolean wasSynced() {
    return synced;
  }

  boolean isFree() {
    return synced && !ended && waiting == null;
  }

  boolean follows(String game) {
    return witness.hasSeen(game);
  }

  /** The handler is called exactly once. */
  void ask(Map<String, Object> command, Consumer<Answer> handler) {
    Map<String, Object> numbered = new HashMap<>(command);
    numbered.put("id", ++lastId);
    waiting = handler;
    String text = Json.write(numbered);
    traffic.note("sent", text);
    socket.writeTextMessage(text);
  }

  /** Ping frames, as the {@code ping} command would wait behind a command that is merely slow. */
  void checkPulse(long now) {
    if (!open || ended) {
      return;
    }
    if (pingedAt == 0 && now - heardAt > PING_AFTER_MS) {
      pingedAt = now;
      socket.writePing(Buffer.buffer());
    } else if (pingedAt != 0 && now - pingedAt > PONG_WITHIN_MS) {
      stage.history.count("sockets given up as silent");
      end("no pong");
    }
  }

  void end(String why) {
    if (!ended) {
      ended = true;
      traffic.note("ends its socket:", why);
      witness.close(System.currentTimeMillis());
      if (open) {
        socket.close();
      }
      answer(Answer.NONE);
    }
  }

  private void opened() {
    open = true;
    hear();
    stage.history.count("sockets opened");
    if (ended) {
      socket.close();
    }
  }

  private void refused(int node, Throwable why) {
    if (why instanceof ConnectException) {
      stage.foundDown(node);
    }
    if (why instanceof UpgradeRejectedException rejected && rejected.getStatus() != UNAVAILABLE) {
      turnedAway("was refused with", rejected.getStatus());
    }
    end(why.toString());
  }

  private void closedByNode() {
    Short code = socket.closeStatusCode();
    if (!ended && code != null) {
      stage.history.count("sockets closed with " + code);
      if (code == TRY_AGAIN_LATER) {
        stage.socketsPutOff++;
      } else if (code >= FIRST_APPLICATION_CLOSE_CODE) {
        turnedAway("was closed with", code);
      }
    }
    end("closed with " + code);
  }

  private void turnedAway(String how, int code) {
    String what = name + " " + how + " " + code + " at " + Instant.now();
    if (code == UNAUTHENTICATED || code == SESSION_ENDED) {
      stage.history.deny(Entry.session(user.id(), user.token()), what);
      identity.lose(user);
    } else {
      stage.history.oddity(what);
    }
  }

  private void hear() {
    heardAt = System.currentTimeMillis();
    pingedAt = 0;
  }

  private void receive(String text) {
    if (ended) {
      return;
    }
    hear();
    traffic.note("heard", text);
    JsonNode frame = Api.parse(text);
    switch (frame.get("type").asText()) {
      case "synced" -> synced = true;
      case "ok", "error" -> answered(frame);
      case "game.state" -> witness.state(frame, heardAt);
      case "game.event" -> witness.event(frame, heardAt);
      case "game.clock" -> witness.clock(frame, heardAt);
      case "game.gone" -> witness.gone(frame, heardAt);
      case "chat.message" -> witness.message(frame);
      default -> {}
    }
    reader.accept(frame);
  }

  private void answered(JsonNode frame) {
    Answer answer = Answer.of(frame);
    if (waiting == null || frame.path("re").asInt() != lastId) {
      stage.history.oddity(name + " got an answer that it was not waiting for: " + frame);
      return;
    }
    if (answer.code().equals("internal-error")) {
      stage.history.oddity(name + " got " + frame + " at " + Instant.now());
    }
    answer(answer);
  }

  private void answer(Answer answer) {
    Consumer<Answer> handler = waiting;
    waiting = null;
    if (handler != null) {
      stage.history.count("commands " + answer.code());
      handler.accept(answer);
    }
  }
}
