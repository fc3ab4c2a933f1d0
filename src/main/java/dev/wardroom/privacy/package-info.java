/** Exports and erases a player's personal data, across all features. */
@NullMarked
package dev.wardroom.privacy;

import org.jspecify.annotations.NullMarked;
