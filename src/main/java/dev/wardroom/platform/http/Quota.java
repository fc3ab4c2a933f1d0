package dev.wardroom.platform.http;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.RateLimits;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** How many of something may be under way at once, for each address and in all. Thread-safe. */
public final class Quota {
  /** For what only the {@link ConnectionTable} limits on a node. */
  static final int ANY = Integer.MAX_VALUE;

  private static final double SMALL_HEAP = 256 * 1024 * 1024;

  private final String subject;
  private final long maxPerAddress;
  private final long maxOnNode;
  private final Map<String, Integer> byAddress = new HashMap<>();
  private int total;

  /**
   * @param subject what is counted, in the plural
   * @param perAddress multiplied by the host's rate factor
   * @param perNode with a heap of up to 256 MB. It grows with the heap
   */
  public Quota(String subject, int perAddress, int perNode, RateLimits limits) {
    this.subject = subject;
    this.maxPerAddress = limits.scaled(perAddress);
    this.maxOnNode = (long) (perNode * Math.max(1, Runtime.getRuntime().maxMemory() / SMALL_HEAP));
  }

  /** Takes a place, or throws the refusal: 429 for the address's limit, 503 for the node's. */
  public synchronized void take(String address) {
    if (byAddress.getOrDefault(address, 0) >= maxPerAddress) {
      throw tooMany(subject);
    }
    if (total >= maxOnNode) {
      throw Failures.busy();
    }
    byAddress.merge(address, 1, Integer::sum);
    total++;
  }

  /** Call it once for each place that was taken. */
  public synchronized void release(String address) {
    byAddress.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
    total--;
  }

  synchronized int inUse() {
    return total;
  }

  static Problem tooMany(String subject) {
    return Problem.retryAfter(
        ErrorCode.RATE_LIMITED,
        "Too many " + subject + " at once from this address.",
        Duration.ofSeconds(2));
  }
}
