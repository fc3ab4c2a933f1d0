/** Messages in the lobby and in games. */
@NullMarked
package dev.wardroom.chat;

import org.jspecify.annotations.NullMarked;
