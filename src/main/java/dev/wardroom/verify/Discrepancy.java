package dev.wardroom.verify;

/** Something in a match record that a fair game could not have produced. */
public final class Discrepancy extends RuntimeException {
  private static final long serialVersionUID = 1;

  Discrepancy(String where, String what) {
    super(where + ": " + what);
  }
}
