package dev.wardroom.platform.limits;

import java.time.Duration;

/**
 * A rate limit: a burst of {@code count}, which refills evenly over {@code period}. Each is
 * declared beside the code that spends it.
 *
 * @param name a kebab-case id, which is the reason of the refusal
 * @param subject what is counted, to follow "Too many"
 */
public record Rate(String name, int count, Duration period, String subject) {}
