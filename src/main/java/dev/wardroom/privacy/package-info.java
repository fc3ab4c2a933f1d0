/** All that is held about a player, across the features: handing it out, and erasing it. */
@NullMarked
package dev.wardroom.privacy;

import org.jspecify.annotations.NullMarked;
