package dev.wardroom.room;

import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.socket.Capacity;
import dev.wardroom.socket.Client;
import dev.wardroom.socket.Clients;
import dev.wardroom.socket.SocketCommand;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Collectors;

/**
 * Refuses new games when the node is full or overloaded, to protect the games in progress.
 * Thread-safe.
 */
@Singleton
public final class GameCapacity implements Capacity.Usage {
  /** The measured heap use of a half-played game. */
  private static final long GAME_BYTES = 12 * 1024;

  /** About a second's worth of work for the database. */
  private static final int MAX_BACKLOG = 3000;

  /** Enforced only once the node is half full. */
  private static final int MAX_GAMES_PER_ADDRESS = 2000;

  private final AtomicInteger starting = new AtomicInteger();
  private final Capacity capacity;
  private final Rooms rooms;
  private final GameFeed feed;
  private final Clients clients;
  private final RateLimits limits;
  private final Workers workers;
  private volatile Set<String> addressesOverShare = Set.of();

  GameCapacity(
      Capacity capacity,
      Rooms rooms,
      GameFeed feed,
      Clients clients,
      RateLimits limits,
      Workers workers) {
    this.workers = workers;
    this.limits = limits;
    this.clients = clients;
    this.feed = feed;
    this.rooms = rooms;
    this.capacity = capacity;
    capacity.include(this);
  }

  /**
   * Wraps a command that may bring a game into memory. It counts as a game until it is answered.
   */
  public <C> SocketCommand.Handler<C> forNewGame(SocketCommand.Handler<C> handler) {
    return (client, command) -> {
      checkShareOf(client.address());
      if (capacity.shareInUse() >= 1 || workers.waiting() > MAX_BACKLOG) {
        throw new Problem(
                ErrorCode.TRY_AGAIN,
                "no-room-for-game",
                "The server is too busy for another game. Try again shortly.")
            .withRetryAfter(Duration.ofSeconds(2));
      }
      CompletableFuture<?> answer = handler.handle(client, command);
      starting.incrementAndGet();
      return answer.whenComplete((result, failure) -> starting.decrementAndGet());
    };
  }

  @Override
  public long bytes() {
    return (rooms.count() + starting.get()) * GAME_BYTES;
  }

  @Override
  public void checkShareOf(String address) {
    if (addressesOverShare.contains(address)) {
      throw new Problem(
              ErrorCode.RATE_LIMITED, "open-games", "Too many games are open from this address.")
          .withRetryAfter(Duration.ofSeconds(30));
    }
  }

  /**
   * Finds the addresses with too many games. One address could otherwise fill the node with empty
   * tables.
   */
  @Scheduled(identity = "game-shares", every = "1s", concurrentExecution = SKIP)
  @Housekeeping
  void findAddressesOverShare() {
    addressesOverShare =
        capacity.shareInUse() < 0.5
            ? Set.of()
            : clients
                .all()
                .collect(
                    Collectors.groupingBy(Client::address, Collectors.summingInt(feed::countFor)))
                .entrySet()
                .stream()
                .filter(games -> games.getValue() > limits.scaled(MAX_GAMES_PER_ADDRESS))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
  }
}
