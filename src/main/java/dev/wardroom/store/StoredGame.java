package dev.wardroom.store;

import static java.util.Objects.requireNonNull;

import dev.wardroom.rules.Deadlines;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Status;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A game with the rest of its row.
 *
 * @param revision counts the row's writes, some of which add no event
 * @param deadline when the game times out, by the database's clock. After an outage or a clock jump
 *     it differs from the deadline that the rules compute. A finished game keeps its last one
 * @param clockHeld whether the placement clock is paused until both players are online and in no
 *     other live game
 */
public record StoredGame(
    Game game,
    LogBytes log,
    Origin origin,
    Score score,
    int revision,
    long deadline,
    boolean clockHeld) {
  private static final long MAX_UNNOTICED_DELAY_MS = 1000;

  public static StoredGame first(Game game, Origin origin, Score score) {
    LogBytes log = new LogBytes(GameLog.encode(game.setup().createdAt(), game.events()));
    return new StoredGame(game, log, origin, score, 0, Deadlines.of(game), false);
  }

  /** The next revision, with these events, which were decided at {@code now}. */
  public StoredGame after(List<Event> events, long now) {
    Game next = game.apply(events);
    boolean held = clockHeld && next.status() == Status.PLACING;
    boolean sameWait =
        held
            || next.status() == Status.ENDED
            || (Deadlines.of(next) == Deadlines.of(game)
                && next.turn() == game.turn()
                && next.status() == game.status());
    // Event times never decrease, so they run ahead of a clock that has been set back.
    long fresh = Deadlines.of(next) - Math.max(0, next.lastEventAt() - now);
    // The grace period after an outage covers both players, so one player's move does not shorten
    // it.
    long least = game.status() == Status.PLAYING ? deadline : 0;
    return new StoredGame(
        next,
        log.append(GameLog.encode(game.lastEventAt(), events)),
        origin,
        score,
        revision + 1,
        sameWait ? deadline : Math.max(least, fresh),
        held);
  }

  /** Returns the next revision as another node wrote it, from its new log bytes and deadline. */
  public StoredGame appending(byte[] logTail, long newDeadline) {
    return new StoredGame(
        GameLog.replay(game, logTail),
        log.append(logTail),
        origin,
        score,
        revision + 1,
        newDeadline,
        false);
  }

  /** Returns this revision with its clock paused, and a deadline no earlier than {@code until}. */
  public StoredGame holdingClockUntil(long until) {
    return new StoredGame(game, log, origin, score, revision, Math.max(deadline, until), true);
  }

  /** The next revision, in which the held placing clock starts. */
  public StoredGame startingClock(long now) {
    return dueAt(now + Deadlines.placing(game).toMillis());
  }

  /** The next revision, with a running clock and this deadline. */
  public StoredGame dueAt(long newDeadline) {
    return new StoredGame(game, log, origin, score, revision + 1, newDeadline, false);
  }

  /**
   * Returns a revision that restarts the turn's clock, if the last shot's commit took over a second
   * and over a tenth of the turn.
   */
  public Optional<StoredGame> makingUpForDelay(long now) {
    if (game.status() != Status.PLAYING || !Deadlines.running(game)) {
      return Optional.empty();
    }
    long turn = turnMs();
    long lost = now + turn - deadline;
    // A hint is excluded, because it does not start a turn.
    return lost > Math.max(MAX_UNNOTICED_DELAY_MS, turn / 10)
            && !(game.eventsAfter(game.version() - 1).get(0) instanceof Event.Hinted)
        ? Optional.of(dueAt(now + turn))
        : Optional.empty();
  }

  /** The time left on the clock, or null while none runs. */
  public @Nullable Long remainingMs(long now) {
    return clockHeld || !Deadlines.running(game) ? null : Math.max(0, deadline - now);
  }

  /** Returns the full length of the current clock. */
  long fullClockMs() {
    return game.status() == Status.PLACING ? Deadlines.placing(game).toMillis() : turnMs();
  }

  /** Whether this game's events start with all of the other's. */
  public boolean continues(StoredGame other) {
    return log.startsWith(other.log)
        || (game.status() == Status.ENDED && continuesIgnoringNames(other));
  }

  /** Compares without names, because erasing a player rewrites them in a finished game's log. */
  private boolean continuesIgnoringNames(StoredGame other) {
    List<Event> mine = game.events();
    List<Event> theirs = other.game.events();
    return mine.size() >= theirs.size()
        && IntStream.range(0, theirs.size())
            .allMatch(index -> unnamed(mine.get(index)).equals(unnamed(theirs.get(index))));
  }

  private static Object unnamed(Event event) {
    return event instanceof Event.Seated seated ? seated.player().id() : event;
  }

  /** Whether this is the other revision or a descendant of it. */
  public boolean follows(StoredGame other) {
    return revision >= other.revision && continues(other);
  }

  public Summary summary() {
    return new Summary(revision, log.length(), deadline);
  }

  private long turnMs() {
    return requireNonNull(Deadlines.turnSeconds(game)) * 1000L;
  }

  /**
   * Enough of a row to check cheaply whether a copy is current. The revision alone is not enough,
   * because after a failover a different write can have the same number.
   */
  public record Summary(int revision, int logLength, long deadline) {}
}
