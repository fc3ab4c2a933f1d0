package dev.wardroom.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.wardroom.platform.Bus;
import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Problem;
import dev.wardroom.store.Change;
import dev.wardroom.store.StoredGame;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * This node's copy of one game's row, which may be behind the database. It moves only forward, and
 * only to what is committed. Used in its room's lane.
 */
final class GameCopy {
  /** Hears of each step forward. {@code sender} sent the command, if that is known. */
  interface Listener {
    void advanced(@Nullable StoredGame from, StoredGame to, @Nullable Viewer sender);
  }

  private final String id;
  private final Room.Services services;
  private final Listener listener;
  private volatile @Nullable StoredGame current;

  GameCopy(String id, Room.Services services, Listener listener) {
    this.id = id;
    this.services = services;
    this.listener = listener;
  }

  /** Null before the first read. Safe to call outside the lane. */
  @Nullable StoredGame known() {
    return current;
  }

  /** Safe to call outside the lane. */
  boolean isBehind(int revision) {
    StoredGame known = current;
    return known != null && known.revision() < revision;
  }

  /** Completes with false if another write came first. */
  CompletableFuture<Boolean> commit(StoredGame before, StoredGame after, @Nullable Viewer sender) {
    Change change = new Change(before, after);
    return services
        .store()
        .commit(change)
        .thenApply(
            committed -> {
              if (committed) {
                if (services.bus().hasPeers()) {
                  services.bus().publish(Bus.Topic.GAME, GameNews.of(change).line());
                }

                advance(after, sender);
              }
              return committed;
            });
  }

  CompletableFuture<StoredGame> reload() {
    return services.workers().call(() -> services.rows().load(id)).thenApply(this::accept);
  }

  /**
   * The write that won may be our own, whose first answer was lost, so the others are told of it.
   * Without the row we cannot tell.
   */
  CompletableFuture<StoredGame> reloadAfterRace() {
    return reload()
        .thenApply(
            latest -> {
              services.bus().publish(Bus.Topic.GAME, GameNews.withoutShot(latest).line());
              return latest;
            })
        .exceptionally(
            failure -> {
              Problem problem = Failures.explain(failure);
              throw problem.passing() ? Failures.outcomeUnknown() : problem;
            });
  }

  CompletableFuture<?> catchUp(int revision) {
    return current == null || isBehind(revision) ? reload() : completedFuture(null);
  }

  CompletableFuture<?> hear(GameNews news) {
    Optional.ofNullable(current).flatMap(news::after).ifPresent(this::accept);
    return catchUp(news.revision());
  }

  /** Takes in a committed row, and returns the later of it and the copy. */
  StoredGame accept(StoredGame row) {
    StoredGame known = current;
    if (known != null && known.revision() >= row.revision()) {
      return known;
    }
    advance(row, null);
    return row;
  }

  private void advance(StoredGame to, @Nullable Viewer sender) {
    StoredGame from = current;
    current = to;
    listener.advanced(from, to, sender);
  }
}
