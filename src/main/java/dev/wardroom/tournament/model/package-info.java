/** A tournament's rules and states, and the values that the API shows of it. */
@NullMarked
package dev.wardroom.tournament.model;

import org.jspecify.annotations.NullMarked;
