package dev.wardroom.socket;

import dev.wardroom.platform.concurrent.SharedPool;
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
 * Moves this node's players to the other nodes at shutdown. It fails readiness at once, and keeps
 * serving for half of {@code quarkus.shutdown.delay}, so that a load balancer can notice.
 */
@Readiness
@Singleton
final class Drain implements HealthCheck {
  /**
   * Closes are spread over up to this long, so that the other nodes do not get everybody at once.
   */
  private static final Duration MAX_SPREAD = Duration.ofSeconds(2);

  private static final Duration SPREAD_EACH = Duration.ofMillis(2);
  private static final Duration CLOSE_TIMEOUT = Duration.ofSeconds(2);

  private final Clients clients;
  private final Heartbeat heartbeat;
  private final Duration lead;
  private final Capacity capacity;
  private final SharedPool sharedPool;
  private volatile boolean stopping;

  Drain(
      Clients clients,
      Heartbeat heartbeat,
      @ConfigProperty(name = "quarkus.shutdown.delay") Optional<Duration> delay,
      Capacity capacity,
      SharedPool sharedPool) {
    this.sharedPool = sharedPool;
    this.capacity = capacity;
    this.clients = clients;
    this.heartbeat = heartbeat;
    this.lead = delay.orElse(Duration.ZERO).dividedBy(2);
  }

  @Override
  public HealthCheckResponse call() {
    return HealthCheckResponse.named("Taking players").status(!stopping).build();
  }

  /**
   * Quarkus waits for this observer, and then for its own delay, before it drops the connections.
   */
  void drain(@Observes ShutdownDelayInitiatedEvent event) throws InterruptedException {
    stopping = true;
    Thread.sleep(lead.toMillis());
    capacity.startDraining();
    // This runs on another thread, because the database may be hanging.
    Threads.run(sharedPool, heartbeat::leave)
        .completeOnTimeout(null, CLOSE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
        .join();
    List<Client> sockets = clients.all().toList();
    long gap = Math.min(SPREAD_EACH.toNanos(), MAX_SPREAD.toNanos() / Math.max(1, sockets.size()));
    long start = System.nanoTime();
    List<CompletableFuture<?>> closes = new ArrayList<>();
    for (Client client : sockets) {
      LockSupport.parkNanos(start + gap * closes.size() - System.nanoTime());
      closes.add(closeAfterItsCommands(client));
    }
    CompletableFuture.allOf(closes.toArray(CompletableFuture[]::new))
        .completeOnTimeout(null, CLOSE_TIMEOUT.toMillis(), TimeUnit.MILLISECONDS)
        .join();
  }

  /** Closes the socket after its queued commands, so that those are committed and answered. */
  private static CompletableFuture<?> closeAfterItsCommands(Client client) {
    return client
        .queue
        .submit(() -> CompletableFuture.completedFuture(true))
        .completeOnTimeout(false, CLOSE_TIMEOUT.toMillis() / 2, TimeUnit.MILLISECONDS)
        .thenCompose(answered -> client.socket.closeAsync(CloseCode.RESTART));
  }
}
