/**
 * The formats and the rankings, as pure functions of entrants and results. Entrants are given by
 * their ids, with the top seed first.
 */
@NullMarked
package dev.wardroom.tournament.format;

import org.jspecify.annotations.NullMarked;
