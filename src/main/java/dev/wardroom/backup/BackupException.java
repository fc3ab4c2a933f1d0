package dev.wardroom.backup;

/** Thrown when a backup or restore cannot be done, with a message that the host can act on. */
public final class BackupException extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BackupException(String reason) {
    super(reason);
  }
}
