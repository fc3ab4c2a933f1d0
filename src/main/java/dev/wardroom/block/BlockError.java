package dev.wardroom.block;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.ProblemCode;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The error codes of blocking. */
enum BlockError implements ProblemCode {
  BLOCKED(403);

  private final int status;

  BlockError(int status) {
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
