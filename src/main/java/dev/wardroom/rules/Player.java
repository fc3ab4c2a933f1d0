package dev.wardroom.rules;

/** Someone who can take a seat, as everybody may see them. */
public record Player(String id, String name, Kind kind) {

  /** A guest, a registered person, somebody's program, or the server's own player. */
  public enum Kind implements Named {
    GUEST,
    ACCOUNT,
    BOT,
    CPU
  }

  public boolean mayBeRated() {
    return kind == Kind.ACCOUNT || kind == Kind.BOT;
  }

  /** Whether this is a human, and not a bot account or the CPU. */
  public boolean person() {
    return kind == Kind.GUEST || kind == Kind.ACCOUNT;
  }
}
