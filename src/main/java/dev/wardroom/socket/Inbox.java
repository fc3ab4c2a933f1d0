package dev.wardroom.socket;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.LogContext;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.store.ClockHolds;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;

/** Limits, queues and answers a socket's commands. Called on the socket's event loop. */
final class Inbox {
  private static final Rate COMMANDS =
      new Rate("commands", 500, Duration.ofSeconds(5), "commands on this socket");
  private static final int MAX_WAITING_CHARS = 64 * 1024;

  /** Even the shortest command takes room in the lane, so at most 512 wait. */
  private static final int MIN_WEIGHT = 128;

  /** The commands that a clock waits for. */
  private static final Set<String> MOVES = Set.of("game.fire", "game.place");

  private final AtomicInteger waiting = new AtomicInteger();
  private final Client client;
  private final Router router;
  private final Capacity capacity;
  private final ClockHolds holds;
  private final RateLimits.TokenCache commands;

  Inbox(Client client, Router router, RateLimits limits, Capacity capacity, ClockHolds holds) {
    this.holds = holds;
    this.capacity = capacity;
    this.client = client;
    this.router = router;
    this.commands = new RateLimits.TokenCache(limits.fresh(COMMANDS));
  }

  void receive(String text) {
    Optional<JsonNode> id = Optional.empty();
    try {
      Fields command = Fields.parse(text);
      id = command.id();
      if (!commands.trySpend()) {
        throw commands.allowance.refusal();
      }
      enqueue(router.handlerOf(command), command, id, Math.max(MIN_WEIGHT, text.length()));
    } catch (Problem refusal) {
      client.send(error(id, refusal));
    }
  }

  private void enqueue(Handler handler, Fields command, Optional<JsonNode> id, int weight) {
    if (waiting.get() + weight > MAX_WAITING_CHARS) {
      throw Problem.retryAfter(
          ErrorCode.RATE_LIMITED,
          "Too many commands are waiting. Wait for their answers.",
          Duration.ofMillis(100));
    }
    // A socket's only command always gets in, so that a shot does.
    boolean queued = waiting.get() > 0;
    if (queued && !capacity.tryToQueue(weight)) {
      // No clock is held, as a player could fill the queue to buy time. Sent alone, a shot gets in.
      throw Failures.busy();
    }
    waiting.addAndGet(weight);
    Failures.unattended(
        client
            .lane
            .submit(() -> run(handler, command))
            .handle(
                (result, failure) -> {
                  waiting.addAndGet(-weight);
                  if (queued) {
                    capacity.dequeue(weight);
                  }
                  if (failure != null) {
                    refuse(command, id, failure);
                  } else if (id.isPresent()) {
                    client.send(ok(id.get(), requireNonNull(result)));
                  }
                  return true;
                }));
  }

  private CompletableFuture<?> run(Handler handler, Fields command) {
    // Closed by us, as at a logout. What was sent before the client's own close still runs.
    return client.wire.isClosing()
        ? CompletableFuture.failedFuture(Failures.busy())
        : handler.handle(client, command);
  }

  private void refuse(Fields command, Optional<JsonNode> id, Throwable failure) {
    LogContext.about(
        command.gameId().orElse(null),
        List.of(client.player().id()),
        () -> client.send(error(id, holdingClock(command, Failures.explain(failure)))));
  }

  /** A move that the server failed to take must not cost its player the game. */
  private Problem holdingClock(Fields command, Problem problem) {
    // Not once we are closing the socket, or a player could buy time by getting thrown out.
    if (problem.isServersFault()
        && MOVES.contains(command.text("type"))
        && !client.wire.isClosing()) {
      command
          .gameId()
          .filter(client.games::contains)
          .ifPresent(game -> holds.holdGame(client.player().id(), game));
    }
    return problem;
  }

  private static Frame ok(JsonNode re, Object fields) {
    ObjectNode body = Json.mapper().createObjectNode().set("re", re);
    return Frame.of(
        "ok",
        Handler.NOTHING.equals(fields)
            ? body
            : body.setAll(Json.mapper().<ObjectNode>valueToTree(fields)));
  }

  private static Frame error(Optional<JsonNode> id, Problem problem) {
    Meters.refused(problem);
    Map<String, Object> body = new LinkedHashMap<>();
    id.ifPresent(re -> body.put("re", re));
    body.put("code", problem.code());
    body.put("message", problem.message());
    body.putAll(problem.details());
    return Frame.of("error", body);
  }
}
