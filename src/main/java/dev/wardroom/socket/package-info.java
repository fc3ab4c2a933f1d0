/**
 * The WebSocket endpoint. It admits sockets, reads commands and hands them to the features below,
 * and bounds what each socket may send and leave unread.
 */
@NullMarked
package dev.wardroom.socket;

import org.jspecify.annotations.NullMarked;
