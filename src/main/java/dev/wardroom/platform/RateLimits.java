package dev.wardroom.platform;

import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.EnumMap;
import java.util.Map;

/** Token buckets for each {@link Rate}, counted on this node alone. Thread-safe. */
@Singleton
public final class RateLimits {
  private static final int MAX_KEYS = 100_000;
  private static final long MAX_TOKENS = 1_000_000_000;

  private final double factor;
  private final Map<Rate, Cache<String, Allowance>> allowances = new EnumMap<>(Rate.class);

  /** What one subject has left of one rate. */
  public static final class Allowance {
    private final Rate rate;
    private final Bucket bucket;
    private final long capacity;

    private Allowance(Rate rate, long capacity) {
      this.rate = rate;
      this.capacity = capacity;
      this.bucket =
          Bucket.builder()
              .addLimit(
                  limit ->
                      limit
                          .capacity(capacity)
                          .refillGreedy(capacity, Duration.ofSeconds(rate.seconds)))
              .build();
    }

    /** Takes a token, or throws the refusal. */
    public void spend() {
      if (!trySpend()) {
        throw refusal();
      }
    }

    /** Throws the refusal if no token is left, but takes none. */
    public void check() {
      if (bucket.getAvailableTokens() < 1) {
        throw refusal();
      }
    }

    private Problem refusal() {
      Duration wait =
          Duration.ofNanos(bucket.estimateAbilityToConsume(1).getNanosToWaitForRefill());
      return Problem.retryAfter(
          ErrorCode.RATE_LIMITED,
          "Too many " + rate.subject + ". Try again in " + (wait.toSeconds() + 1) + " s.",
          wait);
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
    for (Rate rate : Rate.values()) {
      // A bucket left alone for its period is full again, so nothing is lost with it.
      allowances.put(
          rate,
          Caffeine.newBuilder()
              .maximumSize(MAX_KEYS)
              .expireAfterAccess(Duration.ofSeconds(rate.seconds))
              .build());
    }
  }

  /** The allowance of an address, a player or whatever else {@code key} names. */
  public Allowance of(Rate rate, String key) {
    return requireNonNull(allowances.get(rate)).get(key, unused -> fresh(rate));
  }

  /** An allowance that the caller keeps. */
  public Allowance fresh(Rate rate) {
    return new Allowance(rate, scaled(rate.count));
  }

  /** A rate's count or a per-address cap, as the host has multiplied it. */
  public long scaled(int usual) {
    return Math.min(MAX_TOKENS, Math.max(1, Math.round(usual * factor)));
  }
}
