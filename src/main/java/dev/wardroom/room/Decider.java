package dev.wardroom.room;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Deadlines;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Outcome;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Status;
import dev.wardroom.socket.Client;
import dev.wardroom.store.StoredGame;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * Decides commands on a game and commits their effect. The copy may be behind, so it reloads before
 * it refuses, and after a lost race. Used in its room's lane.
 */
final class Decider {
  /** Each lost race means that somebody else's write went through, so few are ever needed. */
  private static final int MAX_RACES = 10;

  /** How long the other nodes have to play a CPU that this one lacks. A restart takes less. */
  private static final Duration UNPLAYED_CPU_GRACE = Duration.ofMinutes(1);

  private final GameCopy copy;
  private final Room.Services services;

  Decider(GameCopy copy, Room.Services services) {
    this.copy = copy;
    this.services = services;
  }

  /**
   * Completes with the game once the command's effect is committed and told, or fails with the
   * refusal.
   */
  CompletableFuture<Game> execute(Command command, @Nullable Client sender) {
    StoredGame known = copy.known();
    return known == null
        ? copy.reload().thenCompose(fresh -> attempt(fresh, true, command, sender, 0))
        : attempt(known, false, command, sender, 0);
  }

  private CompletableFuture<Game> attempt(
      StoredGame before, boolean fresh, Command command, @Nullable Client sender, int races) {
    long now = services.clock().millis();
    Outcome<List<Event>> outcome = before.game().decide(command, now);
    // Only a write checks the copy against the row, so no other answer may rest on it.
    if (!fresh && (outcome instanceof Outcome.Refused || outcome.orThrow().isEmpty())) {
      return copy.reload().thenCompose(latest -> attempt(latest, true, command, sender, races));
    }
    List<Event> events = outcome.orThrow(Problem::of);
    if (events.isEmpty()) {
      return completedFuture(before.game());
    }
    if (command instanceof Command.Abort && !before.origin().policy().abortable()) {
      throw new Problem(ErrorCode.FORBIDDEN, "This game cannot be aborted. You can resign it.");
    }
    if (races == MAX_RACES) {
      throw Failures.busy();
    }
    StoredGame after = holdForAbsentHost(before, before.after(events, now));
    return copy.commit(before, after, sender)
        .thenCompose(
            committed ->
                committed
                    ? makeUpForDelay(after)
                    : copy.reloadAfterRace()
                        .thenCompose(
                            latest ->
                                latest.game().events().equals(after.game().events())
                                    ? makeUpForDelay(latest)
                                    : attempt(latest, true, command, sender, races + 1)));
  }

  /**
   * A turn's clock runs from when the shot before it was decided, which the opponent learns only
   * now.
   */
  private CompletableFuture<Game> makeUpForDelay(StoredGame stored) {
    Optional<StoredGame> later = stored.makingUpForDelay(services.clock().millis());
    return later.isEmpty()
        ? completedFuture(stored.game())
        : copy.commit(stored, later.get(), null)
            .handle((committed, failure) -> stored.game()); // The shot stands.
  }

  /** A private table's host may be away sending the link, so its clock waits for them. */
  private StoredGame holdForAbsentHost(StoredGame before, StoredGame after) {
    Game game = after.game();
    boolean joined = before.game().status() == Status.WAITING && game.people().size() == 2;
    return joined
            && game.setup().unlisted()
            && !services.presence().seemsOnline(game.player(Seat.HOST).id())
        ? after.holdingClockUntil(before.deadline())
        : after;
  }

  /** Ends the game if it is still overdue. A move or an outage may have come between. */
  CompletableFuture<?> expire() {
    return copy.reload()
        .thenCompose(
            latest -> {
              long now = services.clock().millis();
              List<Event> events =
                  latest.deadline() > now ? List.of() : endingOfOverdue(latest, now);
              return events.isEmpty()
                  ? completedFuture(false)
                  : copy.commit(latest, latest.after(events, now), null);
            });
  }

  /** Makes the game overdue, so that every node's sweep sees it, and one that has its CPU plays. */
  CompletableFuture<?> offerCpuTurnToOtherNodes() {
    StoredGame known = copy.known();
    long now = services.clock().millis();
    return known != null && CpuTurns.cannotPlay(known.game()) && known.deadline() > now
        ? copy.commit(known, known.dueAt(now), null)
        : completedFuture(false);
  }

  private static List<Event> endingOfOverdue(StoredGame stored, long now) {
    Game game = stored.game();
    if (CpuTurns.cannotPlay(game) && now - stored.deadline() > UNPLAYED_CPU_GRACE.toMillis()) {
      return game.decide(new Command.Annul(), now).orThrow();
    }
    // The game's own times are ahead if the database's clock has been set back.
    long at = Math.max(now, Deadlines.of(game));
    Command ending =
        noShow(stored)
            .<Command>map(seat -> new Command.Resign(game.player(seat).id()))
            .orElseGet(Command.Expire::new);
    return game.decide(ending, at).orThrow();
  }

  /**
   * The one person who is holding up a game that has not really begun, if its policy makes them
   * lose.
   */
  private static Optional<Seat> noShow(StoredGame stored) {
    Game game = stored.game();
    if (!stored.origin().policy().noShowLoses()
        || Seat.BOTH.stream().allMatch(seat -> game.shotsBy(seat) > 0)) {
      return Optional.empty();
    }
    List<Seat> late =
        game.status() == Status.PLACING
            ? Seat.BOTH.stream().filter(seat -> !game.hasPlaced(seat)).toList()
            : game.next().map(Next::seat).stream().toList();
    return late.size() == 1 && !game.isCpu(late.get(0))
        ? Optional.of(late.get(0))
        : Optional.empty();
  }
}
