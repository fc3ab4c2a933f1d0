/** Tables with an empty seat, their invitation codes, and games against the CPU. */
@NullMarked
package dev.wardroom.lobby.table;

import org.jspecify.annotations.NullMarked;
