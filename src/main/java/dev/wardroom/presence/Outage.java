package dev.wardroom.presence;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Players could not reach the server, through no fault of theirs. Observers run inside the
 * transaction that records the recovery.
 *
 * @param players null for everybody
 */
public record Outage(@Nullable List<String> players) {}
