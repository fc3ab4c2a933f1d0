/**
 * How players find each other: challenges, tables, rematches, the queue, and the lobby's feed. Its
 * rules are row locks and constraints in PostgreSQL, so they hold across nodes.
 */
@NullMarked
package dev.wardroom.lobby;

import org.jspecify.annotations.NullMarked;
