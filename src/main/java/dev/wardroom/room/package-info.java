/**
 * Live games. A room is this node's copy of one game and the sockets that follow it: it decides a
 * command, commits it, and only then tells them. Clocks and CPU turns are commands like any other.
 */
@NullMarked
package dev.wardroom.room;

import org.jspecify.annotations.NullMarked;
