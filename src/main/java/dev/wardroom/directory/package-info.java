/** Tells clients what the players on their screens are called now, and who has been deleted. */
@NullMarked
package dev.wardroom.directory;

import org.jspecify.annotations.NullMarked;
