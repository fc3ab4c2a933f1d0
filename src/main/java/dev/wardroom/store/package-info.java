/**
 * Stores each game as one row: its encoding, the batch writer that commits moves, and players'
 * seats. Writes use optimistic locking on the row's revision and log, so any node may act on any
 * game.
 */
@NullMarked
package dev.wardroom.store;

import org.jspecify.annotations.NullMarked;
