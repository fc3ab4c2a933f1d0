package dev.wardroom.cli;

/** A match record that cannot be judged at all, which says nothing about the game's fairness. */
final class Unreadable extends RuntimeException {
  private static final long serialVersionUID = 1;

  Unreadable(String message) {
    super(message);
  }

  Unreadable(String message, Throwable cause) {
    super(message, cause);
  }
}
