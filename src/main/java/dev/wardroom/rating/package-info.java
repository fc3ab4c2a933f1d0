/**
 * Glicko-2, as Mark Glickman's "Example of the Glicko-2 system" defines it, and the rules for which
 * games count and how leaderboards are ordered. Pure.
 */
@NullMarked
package dev.wardroom.rating;

import org.jspecify.annotations.NullMarked;
