package dev.wardroom.presence;

import dev.wardroom.platform.database.Sql;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A CDI event: the server was unavailable to some players, so they could not move.
 *
 * @param sql runs statements in the transaction that records the recovery
 * @param players null for everybody
 */
public record Outage(Sql sql, @Nullable List<String> players) {}
