package dev.wardroom.directory;

import static dev.wardroom.platform.jobs.Jobs.SPREAD;
import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;
import static java.util.Objects.requireNonNull;

import dev.wardroom.account.AccountMail;
import dev.wardroom.platform.Intervals;
import dev.wardroom.platform.cluster.Mailboxes;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.platform.jobs.Job;
import dev.wardroom.platform.jobs.Jobs;
import dev.wardroom.rules.Player;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * This node's copy of each player whom one of its sockets follows. Sockets share the copies, so
 * only a player's first follower costs a query. Thread-safe.
 */
@Singleton
final class FollowedPlayers {
  private static final String REFRESH = "refresh-followed-players";

  /** A little below the job's interval, so that each scheduled run compares all the copies. */
  private static final Duration FULL_CHECK = Duration.ofSeconds(8);

  /** A copy takes about 250 bytes, so together they take at most a fortieth of the heap. */
  private static final long MAX_COPIES = Runtime.getRuntime().maxMemory() / 10_000;

  /** One player, who is kept current for as long as the copy is held. */
  static final class Copy {
    final String id;
    private final AtomicReference<@Nullable Player> player = new AtomicReference<>();
    private int holders; // Changed only inside the map's compute.

    private Copy(String id) {
      this.id = id;
    }

    Player player() {
      return requireNonNull(player.get());
    }
  }

  private final Map<String, Copy> copies = new ConcurrentHashMap<>();
  private final Set<String> suspects = ConcurrentHashMap.newKeySet();
  private final Directory directory;
  private final long fullCheckNanos;
  private volatile Consumer<Set<Copy>> listener = changed -> {};
  private long lastFullCheck = System.nanoTime(); // Used only by the job.

  FollowedPlayers(Directory directory, Mailboxes mailboxes, Jobs jobs, Intervals intervals) {
    this.directory = directory;
    this.fullCheckNanos = intervals.scaled(FULL_CHECK).toNanos();
    Job refresh = jobs.scheduled(REFRESH);
    mailboxes.observe(
        AccountMail.PLAYER_CHANGED,
        id -> {
          if (copies.containsKey(id)) {
            suspects.add(id);
            refresh.wake();
          }
        });
  }

  /** The listener gets the copies that have changed. Its calls never overlap. */
  void onChange(Consumer<Set<Copy>> listener) {
    this.listener = listener;
  }

  /** Returns a copy for each id, which the caller must release. It may block on the database. */
  List<Copy> hold(List<String> ids) {
    if (copies.size() >= MAX_COPIES && !copies.keySet().containsAll(ids)) {
      throw Failures.busy();
    }
    // A copy is listed before it is read, so that a change in between is not missed.
    List<Copy> held = ids.stream().map(this::hold).toList();
    try {
      List<String> unread =
          held.stream().filter(copy -> copy.player.get() == null).map(copy -> copy.id).toList();
      for (Player player : directory.read(unread)) {
        requireNonNull(copies.get(player.id())).player.compareAndSet(null, player);
      }
    } catch (RuntimeException failure) {
      release(held);
      throw failure;
    }
    return held;
  }

  private Copy hold(String id) {
    return copies.compute(
        id,
        (unused, present) -> {
          Copy copy = present == null ? new Copy(id) : present;
          copy.holders++;
          return copy;
        });
  }

  void release(List<Copy> held) {
    for (Copy copy : held) {
      copies.computeIfPresent(copy.id, (id, present) -> --present.holders == 0 ? null : present);
    }
  }

  /** Reads the players that mail has named, and from time to time all, as mail can be lost. */
  @Scheduled(
      identity = REFRESH,
      every = "10s",
      executionMaxDelay = SPREAD,
      concurrentExecution = SKIP)
  @Housekeeping
  void refresh() {
    List<String> ids = List.copyOf(suspects);
    ids.forEach(suspects::remove);
    if (System.nanoTime() - lastFullCheck >= fullCheckNanos) {
      lastFullCheck = System.nanoTime();
      ids = List.copyOf(copies.keySet());
    }
    // The copies are picked before the query, since one that is made later may be newer than it.
    List<Copy> due = ids.stream().map(copies::get).filter(Objects::nonNull).toList();
    List<Player> current = directory.read(due.stream().map(copy -> copy.id).toList());
    Set<Copy> changed = new HashSet<>();
    for (int index = 0; index < due.size(); index++) {
      Player now = current.get(index);
      if (!now.equals(due.get(index).player.getAndSet(now))) {
        changed.add(due.get(index));
      }
    }
    if (!changed.isEmpty()) {
      listener.accept(changed);
    }
  }
}
