/** Plays the CPU levels against each other without a server, and reports their strength. */
@NullMarked
package dev.wardroom.arena;

import org.jspecify.annotations.NullMarked;
