package dev.wardroom.socket.netty;

/** Why the server closes a socket. */
public enum CloseCode {
  BAD_FRAME(1002, "The frame breaks RFC 6455."),
  BINARY(1003, "Frames must be text."),
  NOT_UTF8(1007, "Text must be UTF-8."),
  FLOOD(1008, "Far too many messages."),
  TOO_LARGE(1009, "A message may have at most 16 KiB."),
  RESTART(1012, "The server is restarting."),
  UNAVAILABLE(1013, "The server cannot serve this socket now."),
  SESSION_ENDED(4401, "The session has ended."),
  BANNED(4403, "The player is banned."),
  TOO_MANY_SOCKETS(4429, "Too many sockets; this was the oldest.");

  public final int code;
  public final String reason;

  CloseCode(int code, String reason) {
    this.code = code;
    this.reason = reason;
  }
}
