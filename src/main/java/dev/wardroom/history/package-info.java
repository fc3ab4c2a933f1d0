/**
 * Match records, ratings, leaderboards and profiles. They are written in the transaction that ends
 * a game.
 */
@NullMarked
package dev.wardroom.history;

import org.jspecify.annotations.NullMarked;
