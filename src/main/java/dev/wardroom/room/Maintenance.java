package dev.wardroom.room;

import dev.wardroom.platform.error.Problem;
import dev.wardroom.store.GameError;
import dev.wardroom.store.GamesStarted;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/**
 * While it is on, no game starts, and those under way go on. This is the node's copy of a switch
 * that the {@code site} feature stores. Thread-safe.
 */
@Singleton
public final class Maintenance {
  private volatile boolean on;

  public boolean isOn() {
    return on;
  }

  public void set(boolean on) {
    this.on = on;
  }

  /**
   * Throws a {@link Problem} while it is on. Call it before an offer that could not be accepted.
   */
  public void check() {
    if (on) {
      throw new Problem(
          GameError.MAINTENANCE,
          "no-new-games",
          "No new games start just now, because the server is due for maintenance.");
    }
  }

  /** Stops a visitor from filling a table that was opened earlier. */
  void refuseStart(@Observes @Priority(0) GamesStarted event) {
    check();
  }
}
