/**
 * Battleship as values: cells, ships, fleets, rulesets, the game, commitments, and the views that
 * keep its secrets. Pure: no I/O and no framework; time and randomness are passed in.
 */
@NullMarked
package dev.wardroom.rules;

import org.jspecify.annotations.NullMarked;
