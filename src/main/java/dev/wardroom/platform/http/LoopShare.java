package dev.wardroom.platform.http;

import io.netty.channel.Channel;
import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.FastThreadLocal;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Spreads the reading of HTTP requests over an event loop's time. Netty would take every request
 * that has arrived before it looked at the sockets again, so a burst would hold up the shots. Peers
 * take turns. Each event loop has its own instance.
 */
final class LoopShare {
  private static final Duration SLICE = Duration.ofMillis(1);
  private static final Duration PAUSE = Duration.ofMillis(1);

  private static final FastThreadLocal<LoopShare> CURRENT =
      new FastThreadLocal<>() {
        @Override
        protected LoopShare initialValue() {
          return new LoopShare();
        }
      };

  private final FairQueue queue = new FairQueue(1);
  private long spentNanos;

  /** Runs the work now, or when its turn comes. Call it on the channel's event loop. */
  static void run(Channel channel, Runnable work) {
    LoopShare share = CURRENT.get();
    String peer =
        channel.remoteAddress() instanceof InetSocketAddress from ? from.getHostString() : "";
    share.queue.add(peer, () -> share.takeTurn(channel.eventLoop(), work));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The next turn is never cancelled.
  private void takeTurn(EventExecutor loop, Runnable work) {
    long start = System.nanoTime();
    try {
      work.run();
    } finally {
      spentNanos += System.nanoTime() - start;
      if (spentNanos < SLICE.toNanos()) {
        loop.execute(queue::finished);
      } else {
        spentNanos = 0;
        loop.schedule(queue::finished, PAUSE.toNanos(), TimeUnit.NANOSECONDS);
      }
    }
  }
}
