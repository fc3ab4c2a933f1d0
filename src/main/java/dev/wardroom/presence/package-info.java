/**
 * Tracks who is connected to which node. Each node writes a heartbeat once a second. Its players
 * count as online while that continues, and a gap in it is an {@link dev.wardroom.presence.Outage}.
 */
@NullMarked
package dev.wardroom.presence;

import org.jspecify.annotations.NullMarked;
