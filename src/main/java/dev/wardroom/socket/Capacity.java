package dev.wardroom.socket;

import com.sun.management.UnixOperatingSystemMXBean;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.room.Rooms;
import jakarta.inject.Singleton;
import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * How much this node takes on. Past it, new sockets, new games and queued commands are refused, so
 * that the games under way go on. Thread-safe.
 */
@Singleton
final class Capacity {
  /**
   * What lives long must fit in the old generation with room to spare, or it is collected without
   * end.
   */
  private static final double LASTING_SHARE_OF_HEAP = 0.6;

  // Measured: a server with nobody on it, a socket, and a game in its middle.
  private static final long BASE_BYTES = 40L * 1024 * 1024;
  private static final long SOCKET_BYTES = 8 * 1024;
  private static final long GAME_BYTES = 12 * 1024;

  /** A socket, its half of a game, and a margin for games that are all near their end. */
  private static final long PLAYER_BYTES = 16 * 1024;

  private static final int MIN_SOCKETS = 500;

  /** For the jars, the database and plain HTTP. */
  private static final int SPARE_FILES = 600;

  /** About a second's worth of work for the database. */
  private static final int MAX_BACKLOG = 3000;

  private static final int MAX_SOCKETS_PER_ADDRESS = 1000;

  /** Counted only once the node is half full. */
  private static final int MAX_GAMES_PER_ADDRESS = 2000;

  private final AtomicInteger sockets = new AtomicInteger();
  private final Map<String, Integer> socketsByAddress = new ConcurrentHashMap<>();
  private final AtomicInteger gamesStarting = new AtomicInteger();
  private final AtomicLong queuedChars = new AtomicLong();
  private final long budget;
  private final int maxSockets;
  private final RateLimits limits;
  private final Rooms rooms;
  private final Workers workers;
  private volatile Set<String> greedy = Set.of();

  Capacity(Settings settings, RateLimits limits, Rooms rooms, Workers workers) {
    this.limits = limits;
    this.rooms = rooms;
    this.workers = workers;
    this.budget =
        Math.max(
            MIN_SOCKETS * PLAYER_BYTES,
            (long) (Runtime.getRuntime().maxMemory() * LASTING_SHARE_OF_HEAP) - BASE_BYTES);
    long files =
        ManagementFactory.getOperatingSystemMXBean() instanceof UnixOperatingSystemMXBean unix
            ? Math.max(MIN_SOCKETS, unix.getMaxFileDescriptorCount() - SPARE_FILES)
            : Long.MAX_VALUE;
    this.maxSockets =
        (int) Math.min(settings.limits().maxSockets(), Math.min(budget / PLAYER_BYTES, files));
    Meters.gauge("sockets", "Sockets open on this node", sockets::get);
    Meters.gauge("sockets.limit", "How many sockets this node takes", () -> maxSockets);
  }

  void checkSpaceForSocket(String address) {
    checkShareOf(address);
    // Games stop sooner, so that a player who lost their connection finds a place.
    if (sockets.get() >= maxSockets || bytesInUse() > budget + budget / 8) {
      throw Problem.retryAfter(
          ErrorCode.TRY_AGAIN, "The server is full. Try again shortly.", Duration.ofSeconds(10));
    }
    if (socketsByAddress.getOrDefault(address, 0) >= limits.scaled(MAX_SOCKETS_PER_ADDRESS)) {
      throw Problem.retryAfter(
          ErrorCode.RATE_LIMITED,
          "Too many sockets are open from this address.",
          Duration.ofSeconds(30));
    }
  }

  /** Checks and counts in one step, or a crowd would all pass before any of them was counted. */
  synchronized void takeSocket(String address) {
    checkSpaceForSocket(address);
    sockets.incrementAndGet();
    socketsByAddress.merge(address, 1, Integer::sum);
  }

  void releaseSocket(String address) {
    sockets.decrementAndGet();
    socketsByAddress.computeIfPresent(address, (same, count) -> count == 1 ? null : count - 1);
  }

  /** For a command that may bring a game into memory. It counts as one until it is answered. */
  Handler forNewGame(Handler handler) {
    return (client, fields) -> {
      checkShareOf(client.address);
      if (bytesInUse() >= budget || workers.waiting() > MAX_BACKLOG) {
        throw Problem.retryAfter(
            ErrorCode.TRY_AGAIN,
            "The server is too busy for another game. Try again shortly.",
            Duration.ofSeconds(2));
      }
      CompletableFuture<?> answer = handler.handle(client, fields);
      gamesStarting.incrementAndGet();
      return answer.whenComplete((result, failure) -> gamesStarting.decrementAndGet());
    };
  }

  /**
   * Whether a command may wait behind another of its socket. Parsed, it takes five times its
   * length.
   */
  boolean tryToQueue(int chars) {
    if (queuedChars.addAndGet(chars) <= budget / 50) {
      return true;
    }
    dequeue(chars);
    return false;
  }

  void dequeue(int chars) {
    queuedChars.addAndGet(-chars);
  }

  /** Or one address could fill the node with empty tables, and keep everybody from a game. */
  void findGreedy(Stream<Client> clients) {
    greedy =
        bytesInUse() < budget / 2
            ? Set.of()
            : clients
                .collect(
                    Collectors.groupingBy(
                        client -> client.address,
                        Collectors.summingInt(client -> client.games.size())))
                .entrySet()
                .stream()
                .filter(games -> games.getValue() > limits.scaled(MAX_GAMES_PER_ADDRESS))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
  }

  private void checkShareOf(String address) {
    if (greedy.contains(address)) {
      throw Problem.retryAfter(
          ErrorCode.RATE_LIMITED,
          "Too many games are open from this address.",
          Duration.ofSeconds(30));
    }
  }

  private long bytesInUse() {
    return sockets.get() * SOCKET_BYTES + (rooms.count() + gamesStarting.get()) * GAME_BYTES;
  }
}
