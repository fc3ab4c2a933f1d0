/** The queue, which pairs waiting players by rating. */
@NullMarked
package dev.wardroom.lobby.queue;

import org.jspecify.annotations.NullMarked;
