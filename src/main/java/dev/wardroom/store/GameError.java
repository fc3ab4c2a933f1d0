package dev.wardroom.store;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.ProblemCode;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The error codes of stored games and their seats. */
public enum GameError implements ProblemCode {
  UNKNOWN_GAME(404),
  ALREADY_PLAYING(409),
  MAINTENANCE(503);

  private final int status;

  GameError(int status) {
    this.status = status;
  }

  @Override
  public int status() {
    return status;
  }

  @Singleton
  static final class Metrics {
    void declare(@Observes StartupEvent event) {
      Meters.declareRefusals(values());
    }
  }
}
