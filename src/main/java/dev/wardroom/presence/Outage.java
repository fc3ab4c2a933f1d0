package dev.wardroom.presence;

import dev.wardroom.platform.database.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Players could not move, through no fault of theirs.
 *
 * @param sql runs statements in the transaction that records the recovery
 * @param players null for everybody
 */
public record Outage(Sql sql, @Nullable List<String> players) {}
