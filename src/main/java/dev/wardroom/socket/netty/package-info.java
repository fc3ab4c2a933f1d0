/**
 * Guards a socket's input in front of WebSockets Next, and writes its output, on Netty's channel.
 * All of the socket's use of that channel and of Vert.x internals is here.
 */
@NullMarked
package dev.wardroom.socket.netty;

import org.jspecify.annotations.NullMarked;
