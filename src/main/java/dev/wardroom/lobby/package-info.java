/**
 * How players find each other: the lobby's lists here, and a sub-package for each way into a game.
 * Their rules are row locks and constraints in PostgreSQL, so they hold across nodes.
 */
@NullMarked
package dev.wardroom.lobby;

import org.jspecify.annotations.NullMarked;
