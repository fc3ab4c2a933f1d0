/**
 * Tournaments and leagues: their entrants, their pairings and the job that moves them on. Every
 * change is made through {@link dev.wardroom.tournament.TournamentStore}, under the lock of the
 * tournament's row.
 */
@NullMarked
package dev.wardroom.tournament;

import org.jspecify.annotations.NullMarked;
