package dev.wardroom.platform.database;

import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.mutiny.Uni;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.HealthCheckResponseBuilder;
import org.eclipse.microprofile.health.Readiness;

/** Fails readiness while moves cannot be committed, and names the cause. */
@Readiness
@Singleton
final class DatabaseReadiness implements AsyncHealthCheck {
  /** The name of Quarkus's own datasource check, which this one replaces. */
  private static final String NAME = "Database connections health check";

  private final DatabaseHealth health;

  DatabaseReadiness(DatabaseHealth health) {
    this.health = health;
  }

  @Override
  public Uni<HealthCheckResponse> call() {
    Optional<DatabaseHealth.Trouble> trouble = health.trouble();
    HealthCheckResponseBuilder response = HealthCheckResponse.named(NAME).status(trouble.isEmpty());
    trouble.ifPresent(cause -> response.withData("cause", cause.id()));
    return Uni.createFrom().item(response.build());
  }
}
