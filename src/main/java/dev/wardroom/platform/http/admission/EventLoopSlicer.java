package dev.wardroom.platform.http.admission;

import io.netty.channel.Channel;
import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.FastThreadLocal;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Limits how long an event loop spends reading HTTP requests without a pause. Netty would otherwise
 * decode every pending request before serving WebSockets again, so a burst would delay shots. Peers
 * are served round-robin. Each event loop has its own instance.
 */
final class EventLoopSlicer {
  private static final Duration SLICE = Duration.ofMillis(1);
  private static final Duration PAUSE = Duration.ofMillis(1);

  private static final FastThreadLocal<EventLoopSlicer> CURRENT =
      new FastThreadLocal<>() {
        @Override
        protected EventLoopSlicer initialValue() {
          return new EventLoopSlicer();
        }
      };

  private final FairQueue queue = new FairQueue(1);
  private long spentNanos;

  /** Runs the work now, or when its turn comes. Call it on the channel's event loop. */
  static void run(Channel channel, Runnable work) {
    EventLoopSlicer slicer = CURRENT.get();
    String peer =
        channel.remoteAddress() instanceof InetSocketAddress from ? from.getHostString() : "";
    slicer.queue.add(peer, () -> slicer.takeTurn(channel.eventLoop(), work));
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
