package dev.wardroom.socket;

/**
 * A handshake failed because the database could not be asked for its session. The token may be made
 * up. Observers must not block.
 */
public record HandshakeFailed(String tokenHash) {}
