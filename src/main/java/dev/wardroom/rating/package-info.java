/** Glicko-2, as Mark Glickman's "Example of the Glicko-2 system" defines it. Pure. */
@NullMarked
package dev.wardroom.rating;

import org.jspecify.annotations.NullMarked;
