package dev.wardroom.socket;

import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Frame;
import io.netty.channel.ChannelHandlerContext;
import io.quarkus.websockets.next.CloseReason;
import io.quarkus.websockets.next.WebSocketConnection;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/** A socket's sending end. The framework queues without bound, so this counts. Thread-safe. */
final class Wire {
  /** Several times the largest greeting. A reader this far behind has stopped. */
  private static final int MAX_UNSENT_CHARS = 2 * 1024 * 1024;

  /** Once all of a node's sockets together have this much unsent, each may keep far less. */
  private static final long CROWDED_CHARS = 32L * 1024 * 1024;

  private static final int MAX_UNSENT_CHARS_WHEN_CROWDED = 64 * 1024;
  private static final AtomicLong UNSENT_ON_NODE = new AtomicLong();

  private static final Duration GOODBYE_PATIENCE = Duration.ofSeconds(5);

  private final AtomicInteger unsent = new AtomicInteger();
  private final AtomicBoolean closing = new AtomicBoolean();
  private final WebSocketConnection connection;
  private final ChannelHandlerContext channel;

  Wire(WebSocketConnection connection, ChannelHandlerContext channel) {
    this.connection = connection;
    this.channel = channel;
  }

  void send(Frame frame) {
    int size = frame.json().length();
    if (closing.get()) {
      return;
    }
    if (unsent.get()
        > (UNSENT_ON_NODE.get() > CROWDED_CHARS
            ? MAX_UNSENT_CHARS_WHEN_CROWDED
            : MAX_UNSENT_CHARS)) {
      cut();
      return;
    }
    count(size);
    // A failed write means a closed socket, which is told by its own callback.
    connection
        .sendText(frame.json())
        .subscribe()
        .with(sent -> count(-size), failure -> count(-size));
  }

  private void count(int chars) {
    unsent.addAndGet(chars);
    UNSENT_ON_NODE.addAndGet(chars);
  }

  boolean isClosing() {
    return closing.get();
  }

  /** Says why, and cuts the connection if the peer does not take the message. */
  @SuppressWarnings("FutureReturnValueIgnored") // Cutting cannot fail.
  CompletableFuture<?> close(int code, String reason) {
    if (closing.getAndSet(true) || connection.isClosed()) {
      return CompletableFuture.completedFuture(null);
    }
    channel.executor().schedule(this::cut, GOODBYE_PATIENCE.toSeconds(), TimeUnit.SECONDS);
    return connection
        .close(new CloseReason(code, reason))
        .onFailure()
        .recoverWithNull()
        .subscribeAsCompletionStage();
  }

  void close(Closure why) {
    Failures.unattended(close(why.code, why.reason));
  }

  /** Drops the connection and all that is queued on it. A polite close would wait behind that. */
  @SuppressWarnings("FutureReturnValueIgnored") // The socket's close callback follows either way.
  void cut() {
    closing.set(true);
    channel.close();
  }
}
