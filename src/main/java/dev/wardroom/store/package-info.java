/**
 * A game as one row: its encoding, the batch writer that commits moves, and the seats that people
 * hold. A write names the revision that it follows, so any node may act on any game.
 */
@NullMarked
package dev.wardroom.store;

import org.jspecify.annotations.NullMarked;
