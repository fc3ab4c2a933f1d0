package dev.wardroom.verify;

/**
 * Thrown when a match record cannot be checked at all. It does not mean that the game was unfair.
 */
public final class UnverifiableException extends RuntimeException {
  private static final long serialVersionUID = 1;

  UnverifiableException(String message) {
    super(message);
  }

  UnverifiableException(String message, Throwable cause) {
    super(message, cause);
  }
}
