/** Offers of a rematch after a finished game. */
@NullMarked
package dev.wardroom.lobby.rematch;

import org.jspecify.annotations.NullMarked;
