package dev.wardroom.platform.limits;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.local.SynchronizationStrategy;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Token buckets for each {@link Rate}, counted on this node alone. Thread-safe. */
@Singleton
public final class RateLimits {
  private static final int MAX_KEYS = 100_000;
  private static final long MAX_TOKENS = 1_000_000_000;

  private final double factor;
  private final Map<Rate, Cache<String, Allowance>> allowances = new ConcurrentHashMap<>();

  /** The token bucket of one key, such as an address or a player, for one rate. */
  public static final class Allowance {
    private final Rate rate;
    private final Bucket bucket;
    private final long capacity;

    private Allowance(Rate rate, long capacity) {
      this.rate = rate;
      this.capacity = capacity;
      this.bucket =
          Bucket.builder()
              .addLimit(limit -> limit.capacity(capacity).refillGreedy(capacity, rate.period()))
              // Bucket4j's lock-free strategy would copy its state for every token.
              .withSynchronizationStrategy(SynchronizationStrategy.SYNCHRONIZED)
              .build();
    }

    /** Takes a token, or throws a {@code Problem}. */
    public void spend() {
      if (!trySpend()) {
        throw refusal();
      }
    }

    /** Throws a {@code Problem} if no token is left, but takes none. */
    public void check() {
      if (bucket.getAvailableTokens() < 1) {
        throw refusal();
      }
    }

    public Problem refusal() {
      Duration wait =
          Duration.ofNanos(bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill());
      return new Problem(
              ErrorCode.RATE_LIMITED,
              rate.name(),
              "Too many " + rate.subject() + ". Try again in {waitMs:wait}.",
              wait)
          .withRetryAfter(wait);
    }

    /** How many tokens are missing now. */
    public long spent() {
      return capacity - bucket.getAvailableTokens();
    }

    public boolean trySpend() {
      return bucket.tryConsume(1);
    }
  }

  RateLimits(Settings settings) {
    factor = settings.limits().rateFactor();
  }

  /** The allowance of an address, a player or whatever else {@code key} names. */
  public Allowance of(Rate rate, String key) {
    return allowancesOf(rate).get(key, unused -> fresh(rate));
  }

  /**
   * Puts back an allowance that the caller has been holding, in case the cache has evicted it
   * meanwhile.
   */
  public void keep(String key, Allowance allowance) {
    allowancesOf(allowance.rate).put(key, allowance);
  }

  /** Creates an allowance that is not cached, for the caller to hold. */
  public Allowance fresh(Rate rate) {
    return new Allowance(rate, scaled(rate.count()));
  }

  /** Multiplies a rate's count or a per-address cap by the configured rate factor. */
  public long scaled(int usual) {
    return Math.min(MAX_TOKENS, Math.max(1, Math.round(usual * factor)));
  }

  /** A bucket that is unused for its period is full again, so it can be evicted. */
  private Cache<String, Allowance> allowancesOf(Rate rate) {
    return allowances.computeIfAbsent(
        rate,
        unused ->
            Caffeine.newBuilder().maximumSize(MAX_KEYS).expireAfterAccess(rate.period()).build());
  }
}
