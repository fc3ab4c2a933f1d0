/** What staff can learn from a player's rated games, and the annulment of those games. */
@NullMarked
package dev.wardroom.history.review;

import org.jspecify.annotations.NullMarked;
