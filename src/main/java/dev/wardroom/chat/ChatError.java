package dev.wardroom.chat;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.ProblemCode;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The error codes of chat. */
enum ChatError implements ProblemCode {
  MUTED(403),
  UNKNOWN_MESSAGE(404);

  private final int status;

  ChatError(int status) {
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
