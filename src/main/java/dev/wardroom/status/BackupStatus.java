package dev.wardroom.status;

import org.jspecify.annotations.Nullable;

/** What the scheduled backups of this node report. */
public interface BackupStatus {
  /**
   * The state of the backups.
   *
   * @param lastAt when the newest backup in their folder was made
   * @param failure why the last attempt failed, if it did
   */
  record Report(
      boolean scheduled,
      @Nullable Long lastAt,
      @Nullable Long lastBytes,
      @Nullable String failure) {}

  Report report();
}
