package dev.wardroom.socket;

import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.socket.netty.CloseCode;
import io.quarkus.runtime.ShutdownDelayInitiatedEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheck;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;

/**
 * Hands this node's players to the others when it is told to stop. It turns unready at once, and
 * serves on for half of {@code quarkus.shutdown.delay}, so that a load balancer can notice.
 */
@Readiness
@Singleton
final class Drain implements HealthCheck {
  /** So that the other nodes do not get everybody in the same instant. */
  private static final Duration MAX_SPREAD = Duration.ofSeconds(2);

  private static final Duration SPREAD_EACH = Duration.ofMillis(2);
  private static final Duration GOODBYE_PATIENCE = Duration.ofSeconds(2);

  private final Clients clients;
  private final Heartbeat heartbeat;
  private final Duration lead;
  private final Capacity capacity;
  private volatile boolean stopping;

  Drain(
      Clients clients,
      Heartbeat heartbeat,
      @ConfigProperty(name = "quarkus.shutdown.delay") Optional<Duration> delay,
      Capacity capacity) {
    this.capacity = capacity;
    this.clients = clients;
    this.heartbeat = heartbeat;
    this.lead = delay.orElse(Duration.ZERO).dividedBy(2);
  }

  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("Taking players").status(!stopping).build();
  }

  /** The framework waits for this, and then for its own delay, before it drops the connections. */
  void drain(@Observes ShutdownDelayInitiatedEvent event) throws InterruptedException {
    stopping = true;
    Thread.sleep(lead.toMillis());
    capacity.startDraining();
    // On a thread of its own, as the database may be hanging.
    Thread leaving = Threads.named("leave").newThread(heartbeat::leave);
    leaving.start();
    leaving.join(GOODBYE_PATIENCE.toMillis());
    List<Client> sockets = clients.all().toList();
    long gap = Math.min(SPREAD_EACH.toNanos(), MAX_SPREAD.toNanos() / Math.max(1, sockets.size()));
    long start = System.nanoTime();
    List<CompletableFuture<?>> goodbyes = new ArrayList<>();
    for (Client client : sockets) {
      LockSupport.parkNanos(start + gap * goodbyes.size() - System.nanoTime());
      goodbyes.add(closeAfterItsCommands(client));
    }
    CompletableFuture.allOf(goodbyes.toArray(CompletableFuture[]::new))
        .completeOnTimeout(null, GOODBYE_PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** Behind the commands that it has sent, so that those are committed and answered. */
  private static CompletableFuture<?> closeAfterItsCommands(Client client) {
    return client
        .lane
        .submit(() -> CompletableFuture.completedFuture(true))
        .completeOnTimeout(false, GOODBYE_PATIENCE.toMillis() / 2, TimeUnit.MILLISECONDS)
        .thenCompose(answered -> client.wire.closeAndWait(CloseCode.RESTART));
  }
}
