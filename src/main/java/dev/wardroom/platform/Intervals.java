package dev.wardroom.platform;

import jakarta.inject.Singleton;
import java.time.Duration;
import org.eclipse.microprofile.config.inject.ConfigProperty;

/**
 * Lets tests shorten the pauses between recurring jobs, and waits that a test would have to sit
 * out. Do not use it for a timeout or a safety margin, which a busy machine needs in full.
 *
 * <p>Its setting is not one of {@link Settings}, because hosts have no use for it.
 */
@Singleton
public final class Intervals {
  public static final String FACTOR = "testing.interval-factor";

  private final double factor;

  /** With a factor of 1, every interval keeps its usual length. */
  public Intervals(@ConfigProperty(name = FACTOR, defaultValue = "1") double factor) {
    this.factor = factor;
  }

  /** The interval to use in place of the usual one. */
  public Duration scaled(Duration usual) {
    return Duration.ofNanos(Math.round(usual.toNanos() * factor));
  }
}
