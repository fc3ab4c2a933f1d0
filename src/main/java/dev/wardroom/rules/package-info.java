/**
 * The rules of Battleship as immutable values: cells, ships, fleets, rulesets, the game, hash
 * commitments, and each viewer's view of a game. There is no I/O and no framework here, and time
 * and randomness are passed in.
 */
@NullMarked
package dev.wardroom.rules;

import org.jspecify.annotations.NullMarked;
