/** Reaches PostgreSQL, starting the embedded one where no other is named, and keeps its time. */
@NullMarked
package dev.wardroom.platform.database;

import org.jspecify.annotations.NullMarked;
