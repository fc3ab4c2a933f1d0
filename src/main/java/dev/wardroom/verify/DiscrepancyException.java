package dev.wardroom.verify;

/** Thrown when a match record contains something that a fair game could not have produced. */
public final class DiscrepancyException extends RuntimeException {
  private static final long serialVersionUID = 1;

  DiscrepancyException(String where, String what) {
    super(where + ": " + what);
  }
}
