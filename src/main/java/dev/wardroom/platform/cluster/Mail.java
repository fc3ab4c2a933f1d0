package dev.wardroom.platform.cluster;

import dev.wardroom.platform.Frame;

/** News for all of one player's sockets, on whichever node they are. */
public record Mail(Kind kind, String body) {

  /** What a socket does with the body. */
  public enum Kind {
    /** Sends it on. */
    FRAME,
    /** Follows the game with that id. */
    FOLLOW,
    /** Closes, if it belongs to the session with that id. */
    SESSION_ENDED,
    /** Reads its player again. */
    PLAYER_CHANGED,
    /** Reads the player's queue ticket again. */
    TICKET_CHANGED,
    /** Reads everything again, because mail may have been lost. */
    RESYNC
  }

  public static Mail of(Frame frame) {
    return new Mail(Kind.FRAME, frame.json());
  }

  public static Mail of(Kind kind) {
    return new Mail(kind, "");
  }
}
