package dev.wardroom.platform.cluster;

import dev.wardroom.platform.Frame;

/**
 * A message for all of one player's sockets, on whichever node they are.
 *
 * @param kind one word that says what a socket does with the body. It travels between nodes, so a
 *     released one keeps its spelling
 */
public record Mail(String kind, String body) {
  /** The body is a frame, which the socket sends on. */
  public static final String FRAME = "FRAME";

  /** Makes the socket repeat its briefing, because other mail may have been lost. */
  public static final Mail RESYNC = new Mail("RESYNC", "");

  public static Mail of(Frame frame) {
    return new Mail(FRAME, frame.json());
  }
}
