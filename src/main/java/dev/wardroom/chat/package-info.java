/** Messages in the lobby and in rooms, and the blocks by which players keep each other away. */
@NullMarked
package dev.wardroom.chat;

import org.jspecify.annotations.NullMarked;
