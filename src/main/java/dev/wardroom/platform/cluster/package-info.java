/**
 * Notifications between nodes, and a mailbox for each player that reaches their sockets on every
 * node.
 */
@NullMarked
package dev.wardroom.platform.cluster;

import org.jspecify.annotations.NullMarked;
