/**
 * Live games. A room holds this node's copy of one game and the sockets that follow it. It decides
 * a command, commits the result, and only then sends it. Timeouts and CPU turns are commands like
 * any other.
 */
@NullMarked
package dev.wardroom.room;

import org.jspecify.annotations.NullMarked;
