package dev.wardroom.verify;

/** A match record that cannot be judged at all, which says nothing about the game's fairness. */
public final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Unreadable(String message) {
    super(message);
  }

  public Unreadable(String message, Throwable cause) {
    super(message, cause);
  }
}
