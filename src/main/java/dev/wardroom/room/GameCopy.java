package dev.wardroom.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.socket.Client;
import dev.wardroom.store.Change;
import dev.wardroom.store.StoredGame;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * This node's copy of one game's row, which may be behind the database. It moves only to what is
 * committed, and only forward, unless a failover has lost writes that it had. Used in its room's
 * lane.
 */
final class GameCopy {
  /** Hears of each change to the copy. */
  interface Listener {
    /** {@code sender} sent the command, if that is known. */
    void advanced(@Nullable StoredGame from, StoredGame to, @Nullable Client sender);

    /** The stored game lacks events that the copy had. */
    void setBack(StoredGame from, StoredGame to);

    void lost(StoredGame last, Gone why);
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

  /**
   * Whether the row shows the copy to be behind or wrong. Safe to call outside the lane.
   *
   * @param before the copy as it was before the row was read
   * @param row null if there is none
   */
  boolean isOutdatedBy(StoredGame before, StoredGame.@Nullable Summary row) {
    StoredGame known = current;
    if (row == null || known == null) {
      return row == null;
    }
    return row.revision() > before.revision()
        ? row.revision() > known.revision()
        : !row.equals(before.summary());
  }

  /** Completes with false if another write came first. */
  CompletableFuture<Boolean> commit(StoredGame before, StoredGame after, @Nullable Client sender) {
    Change change = new Change(before, after);
    return services
        .store()
        .commit(change)
        .thenApply(
            committed -> {
              if (committed) {
                services.feed().notifyOtherNodes(() -> GameNews.of(change).line());

                advance(after, sender);
              }
              return committed;
            });
  }

  /** The copy cannot change during this read, so whatever the row says is the later word. */
  CompletableFuture<StoredGame> reload() {
    return services
        .workers()
        .call(() -> services.rows().load(id))
        .thenApply(this::replaceWith)
        .exceptionallyCompose(this::noteIfLost);
  }

  /**
   * Takes in a row that was read outside the lane, and so may have been overtaken.
   *
   * @param before the copy as it was before the row was read
   */
  CompletableFuture<StoredGame> merge(StoredGame row, @Nullable StoredGame before) {
    StoredGame known = current;
    if (known == null || row.follows(known)) {
      return completedFuture(replaceWith(row));
    }
    boolean overtaken = known.follows(row) && (before == null || row.follows(before));
    return overtaken ? completedFuture(known) : reload();
  }

  /** Why a read failed, if it is that the game is not to be had. Otherwise it fails again. */
  CompletableFuture<Gone> whyGone(Throwable failure) {
    return Failures.explain(failure).is(ErrorCode.UNKNOWN_GAME)
        ? services
            .workers()
            .call(() -> services.rows().exists(id) ? Gone.UNREADABLE : Gone.SET_BACK)
        : CompletableFuture.failedFuture(failure);
  }

  /**
   * The write that won may be our own, whose first answer was lost, so the others are told of it.
   * Without the row we cannot tell.
   */
  CompletableFuture<StoredGame> reloadAfterRace() {
    return reload()
        .thenApply(
            latest -> {
              services.feed().notifyOtherNodes(() -> GameNews.withoutShot(latest).line());
              return latest;
            })
        .exceptionally(
            failure -> {
              Problem problem = Failures.explain(failure);
              throw problem.isTransient() ? Failures.outcomeUnknown() : problem;
            });
  }

  CompletableFuture<?> hear(GameNews news) {
    Optional.ofNullable(current).flatMap(news::after).ifPresent(next -> advance(next, null));
    StoredGame known = current;
    return known == null || known.revision() < news.revision() ? reload() : completedFuture(null);
  }

  /** Takes in a game that this node has just made, unless it has been read already. */
  void begin(StoredGame first) {
    if (current == null) {
      advance(first, null);
    }
  }

  private StoredGame replaceWith(StoredGame row) {
    StoredGame known = current;
    if (known != null && !row.continues(known)) {
      current = row;
      listener.setBack(known, row);
    } else if (known == null || !row.summary().equals(known.summary())) {
      advance(row, null);
    }
    return row;
  }

  private CompletableFuture<StoredGame> noteIfLost(Throwable failure) {
    StoredGame last = current;
    if (last == null) {
      return CompletableFuture.failedFuture(failure);
    }
    return whyGone(failure)
        .thenCompose(
            why -> {
              current = null;
              listener.lost(last, why);
              return CompletableFuture.failedFuture(failure);
            });
  }

  private void advance(StoredGame to, @Nullable Client sender) {
    StoredGame from = current;
    current = to;
    listener.advanced(from, to, sender);
  }
}
