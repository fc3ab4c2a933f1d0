/**
 * The WebSocket endpoint. It admits sockets, limits what each may send, and hands their commands to
 * the features, which plug in through {@link dev.wardroom.socket.SocketFeature} and {@link
 * dev.wardroom.socket.Feed}. It knows no feature.
 */
@NullMarked
package dev.wardroom.socket;

import org.jspecify.annotations.NullMarked;
