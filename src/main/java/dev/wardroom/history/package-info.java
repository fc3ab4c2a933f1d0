/**
 * What finished games leave behind: match records, ratings, leaderboards and profiles. All of it is
 * written in the transaction that ends the game.
 */
@NullMarked
package dev.wardroom.history;

import org.jspecify.annotations.NullMarked;
