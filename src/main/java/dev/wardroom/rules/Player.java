package dev.wardroom.rules;

/** Someone who can take a seat, as everybody may see them. */
public record Player(String id, String name, Kind kind) {

  /** How a player came to be. */
  public enum Kind implements Named {
    GUEST,
    ACCOUNT,
    BOT,
    CPU
  }

  public boolean mayBeRated() {
    return kind == Kind.ACCOUNT || kind == Kind.BOT;
  }

  public boolean person() {
    return kind == Kind.GUEST || kind == Kind.ACCOUNT;
  }
}
