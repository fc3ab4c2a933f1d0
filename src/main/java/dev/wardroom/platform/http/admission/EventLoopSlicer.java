package dev.wardroom.platform.http.admission;

import io.netty.channel.Channel;
import io.netty.util.concurrent.EventExecutor;
import io.netty.util.concurrent.FastThreadLocal;
import java.net.InetSocketAddress;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import java.util.function.LongSupplier;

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
          return new EventLoopSlicer(System::nanoTime);
        }
      };

  private final FairQueue queue = new FairQueue(1);
  private final LongSupplier nanoTime;
  private long sliceNanos = MIN_SLICE.toNanos();
  private long spentNanos;

  EventLoopSlicer(LongSupplier nanoTime) {
    this.nanoTime = nanoTime;
  }

  /** Runs the work now, or when its turn comes. Call it on the channel's event loop. */
  static void run(Channel channel, Runnable work) {
    String peer =
        channel.remoteAddress() instanceof InetSocketAddress from ? from.getHostString() : "";
    CURRENT.get().add(channel.eventLoop(), peer, work);
  }

  void add(EventExecutor loop, String peer, Runnable work) {
    queue.add(peer, () -> takeTurn(loop, work));
  }

  @SuppressWarnings("FutureReturnValueIgnored") // The next turn is never cancelled.
  private void takeTurn(EventExecutor loop, Runnable work) {
    long start = nanoTime.getAsLong();
    try {
      work.run();
    } finally {
      spentNanos += nanoTime.getAsLong() - start;
      if (spentNanos < sliceNanos) {
        loop.execute(this::goOn);
      } else {
        long pausedAt = nanoTime.getAsLong();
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
    sliceNanos = Math.max(MIN_SLICE.toNanos(), (nanoTime.getAsLong() - pausedAt) / 2);
    goOn();
  }
}
