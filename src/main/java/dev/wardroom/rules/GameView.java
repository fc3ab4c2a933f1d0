package dev.wardroom.rules;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game as one viewer may see it.
 *
 * @param you null for a spectator
 * @param fleet the viewer's own ships, once placed
 */
public record GameView(
    @Nullable Seat you, @Nullable List<Placement> fleet, List<PublicEvent> events) {}
