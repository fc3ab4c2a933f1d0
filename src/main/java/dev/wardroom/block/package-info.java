/** Blocks, by which a player stops another's challenges, games and messages. */
@NullMarked
package dev.wardroom.block;

import org.jspecify.annotations.NullMarked;
