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
  private static final Duration MIN_SLICE = Duration.ofMillis(1);
  private static final Duration PAUSE = Duration.ofMillis(1);

  private static final FastThreadLocal<EventLoopSlicer> CURRENT =
      new FastThreadLocal<>() {
        @Override
        protected EventLoopSlicer initialValue() {
          return new EventLoopSlicer();
        }
      };

  private final FairQueue queue = new FairQueue(1);
  private long sliceNanos = MIN_SLICE.toNanos();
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
      if (spentNanos < sliceNanos) {
        loop.execute(this::goOn);
      } else {
        long pausedAt = System.nanoTime();
        loop.schedule(() -> resume(pausedAt), PAUSE.toNanos(), TimeUnit.NANOSECONDS);
      }
    }
  }

  private void goOn() {
    queue.finished();
    if (queue.isIdle()) {
      sliceNanos = MIN_SLICE.toNanos();
    }
  }

  /**
   * On a loop that is busy with games the pause lasts far longer than planned, and the next slice
   * grows with it. Otherwise players who are reconnecting would get in one per round of the loop,
   * while their clocks run.
   */
  private void resume(long pausedAt) {
    spentNanos = 0;
    sliceNanos = Math.max(MIN_SLICE.toNanos(), (System.nanoTime() - pausedAt) / 2);
    goOn();
  }
}
