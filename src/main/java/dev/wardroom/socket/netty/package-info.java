/**
 * Reads and writes a socket's frames directly on Netty's channel. All of the socket's use of Netty
 * and of Vert.x internals is here.
 */
@NullMarked
package dev.wardroom.socket.netty;

import org.jspecify.annotations.NullMarked;
