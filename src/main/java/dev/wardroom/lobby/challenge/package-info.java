/** Challenges: one player's offer of a game to another. */
@NullMarked
package dev.wardroom.lobby.challenge;

import org.jspecify.annotations.NullMarked;
