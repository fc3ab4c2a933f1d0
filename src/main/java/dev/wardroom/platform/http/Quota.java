package dev.wardroom.platform.http;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Explanation.Term;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;

/** Limits how many operations may run at once, per client address and per node. Thread-safe. */
public final class Quota {
  /** No per-node limit, for operations that the limit on connections already bounds. */
  public static final int ANY = Integer.MAX_VALUE;

  private static final double SMALL_HEAP = 256 * 1024 * 1024;

  private final Term subject;
  private final long maxPerAddress;
  private final long maxOnNode;
  private final Map<String, Integer> byAddress = new HashMap<>();
  private int total;

  /**
   * @param subject what is counted, in the plural
   * @param perAddress multiplied by the host's rate factor
   * @param perNode the limit for a heap of up to 256 MB. It grows in proportion to a larger heap
   */
  public Quota(Term subject, int perAddress, int perNode, RateLimits limits) {
    this.subject = subject;
    this.maxPerAddress = limits.scaled(perAddress);
    this.maxOnNode = (long) (perNode * Math.max(1, Runtime.getRuntime().maxMemory() / SMALL_HEAP));
  }

  /** Takes a slot, or throws a {@link Problem}: 429 at the address's limit, 503 at the node's. */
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

  /** Frees a slot. Call it once for each successful {@link #take}. */
  public synchronized void release(String address) {
    byAddress.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
    total--;
  }

  public synchronized int inUse() {
    return total;
  }

  public static Problem tooMany(Term subject) {
    return new Problem(
            ErrorCode.RATE_LIMITED,
            "at-once",
            "Too many {counted} at once from this address.",
            subject)
        .withRetryAfter(Duration.ofSeconds(2));
  }
}
