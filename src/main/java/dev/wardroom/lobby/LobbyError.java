package dev.wardroom.lobby;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.ProblemCode;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The error codes of challenges, rematches and the queue. */
public enum LobbyError implements ProblemCode {
  NOT_YOUR_CHALLENGE(403),
  UNKNOWN_CHALLENGE(404),
  PLAYER_OFFLINE(409),
  CHALLENGE_CLOSED(409),
  NOT_FINISHED(409),
  QUEUE_COOLDOWN(429);

  private final int status;

  LobbyError(int status) {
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
