package dev.wardroom.store;

import dev.wardroom.account.Players;
import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.Workers;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * Commits games. A move goes in a batch. The start and the end each take a transaction, in which
 * the seats change and observers do their part. Thread-safe.
 */
@Singleton
public final class GameStore {
  private static final int ATTEMPTS = 4;
  private static final Executor AFTER_A_PAUSE =
      CompletableFuture.delayedExecutor(250, TimeUnit.MILLISECONDS, Runnable::run);

  private final GameRows rows;
  private final BatchWriter writer;
  private final Seats seats;
  private final Players players;
  private final Workers workers;
  private final Event<GameStarted> starts;
  private final Event<GameEnded> ends;

  GameStore(
      GameRows rows,
      BatchWriter writer,
      Seats seats,
      Players players,
      Workers workers,
      Event<GameStarted> starts,
      Event<GameEnded> ends) {
    this.rows = rows;
    this.writer = writer;
    this.seats = seats;
    this.players = players;
    this.workers = workers;
    this.starts = starts;
    this.ends = ends;
  }

  /** Stores a new game in the caller's transaction, or throws the refusal. */
  public void create(Game game, Score score) {
    lockPeople(game);
    rows.insert(StoredGame.first(game, score));
    seat(game);
  }

  /**
   * Completes with true once the change is committed, and with false if the row has moved on. The
   * write that moved it may be this very one, if its first answer was lost.
   */
  public CompletableFuture<Boolean> commit(Change change) {
    if (!change.isMove()) {
      return commitAlone(change, 1, false);
    }
    return writer
        .write(change)
        .thenCompose(
            result ->
                switch (result) {
                  case COMMITTED -> CompletableFuture.completedFuture(true);
                  case OVERTAKEN -> CompletableFuture.completedFuture(false);
                  case SKIPPED -> commitAlone(change, 1, false);
                  case IN_DOUBT -> commitAlone(change, 1, true);
                });
  }

  /** Sending the same conditional update again is safe, and settles any doubt about the first. */
  private CompletableFuture<Boolean> commitAlone(Change change, int attempt, boolean inDoubt) {
    return workers
        .call(() -> QuarkusTransaction.requiringNew().call(() -> write(change)))
        .exceptionallyCompose(
            failure -> {
              Problem problem = Failures.explain(failure);
              boolean doubt = inDoubt || problem.is(ErrorCode.OUTCOME_UNKNOWN);
              if (problem.passing() && attempt < ATTEMPTS) {
                return CompletableFuture.completedFuture(attempt + 1)
                    .thenComposeAsync(next -> commitAlone(change, next, doubt), AFTER_A_PAUSE);
              }
              return CompletableFuture.failedFuture(
                  problem.passing() && doubt ? Failures.outcomeUnknown() : problem);
            });
  }

  private boolean write(Change change) {
    if (!rows.update(change)) {
      return false;
    }
    Game game = change.after().game();
    if (change.fillsSeat()) {
      lockPeople(game);
      seat(game);
    }
    if (change.endsGame()) {
      lockPeople(game);
      seats.release(game);
      ends.fire(new GameEnded(game, game.ending().orElseThrow()));
    }
    return true;
  }

  private void seat(Game game) {
    players.checkNotDeleted(game.people().stream().map(Player::id).toList());
    seats.claim(game);
    if (game.isFilled(Seat.VISITOR)) {
      starts.fire(new GameStarted(game, Seats.isLive(game)));
    }
  }

  private void lockPeople(Game game) {
    players.lock(game.people().stream().map(Player::id).toList());
  }
}
