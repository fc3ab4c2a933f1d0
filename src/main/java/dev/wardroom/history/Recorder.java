package dev.wardroom.history;

import static java.util.Objects.requireNonNull;

import dev.wardroom.presence.Presence;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.store.GameEnded;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;

/** Writes a finished game into the players' histories, ratings and standings. */
@Singleton
final class Recorder {
  /** How many quick endings between two accounts are rated within {@link #FARMING_WINDOW}. */
  private static final int QUICK_ALLOWED = 3;

  private static final Duration FARMING_WINDOW = Duration.ofDays(7);

  private final Presence presence;

  Recorder(Presence presence) {
    this.presence = presence;
  }

  void record(@Observes GameEnded event) {
    Game game = event.game();
    if (!game.isFilled(Seat.VISITOR)) {
      return;
    }
    Verdict verdict = new Verdict(game, event.ending());
    List<MatchSeat> sides =
        Seat.BOTH.stream()
            .filter(seat -> !game.isCpu(seat))
            .map(seat -> side(verdict, seat))
            .toList();
    if (verdict.ratable() && !(verdict.quick() && farmed(sides.get(0)))) {
      rate(game, sides.get(0), sides.get(1));
    }
    sides.forEach(side -> side.persist());
    // Now, so that a fault shows as itself and not as a failed commit.
    MatchSeat.flush();
  }

  private MatchSeat side(Verdict verdict, Seat seat) {
    Game game = verdict.game();
    MatchSeat side = new MatchSeat();
    side.gameId = game.id();
    side.playerId = game.player(seat).id();
    side.opponentId = game.player(seat.other()).id();
    side.ruleset = game.ruleset();
    side.endedAt = Instant.ofEpochMilli(verdict.ending().at());
    side.unlisted = game.setup().unlisted();
    side.placed = game.hasPlaced(seat);
    side.quick = verdict.quick();
    side.abandoned = verdict.abandonedBy(seat);
    // A player who ran out of time may have a dead socket that still counts as online.
    side.missed = !presence.seemsOnline(side.playerId) || verdict.timedOut(seat);
    Boolean won = verdict.won(seat);
    side.won = won;
    if (won != null) {
      int shots = game.shotsBy(seat);
      Tally.of(side.playerId, game.againstCpu())
          .record(won, verdict.ending().reason() == EndReason.SUNK, shots);
      game.cpuLevel()
          .filter(level -> game.player(seat).person())
          .ifPresent(
              level ->
                  CpuStanding.record(
                      new CpuStanding.Key(side.playerId, side.ruleset, level), won, shots));
    }
    return side;
  }

  private static boolean farmed(MatchSeat side) {
    return QUICK_ALLOWED
        <= MatchSeat.count(
            "playerId = ?1 and opponentId = ?2 and endedAt > ?3 and quick",
            side.playerId,
            side.opponentId,
            side.endedAt.minus(FARMING_WINDOW));
  }

  private static void rate(Game game, MatchSeat host, MatchSeat visitor) {
    Standing hosts = Standing.of(game.player(Seat.HOST), host.ruleset, host.endedAt);
    Standing visitors = Standing.of(game.player(Seat.VISITOR), visitor.ruleset, visitor.endedAt);
    Rating hostBefore = hosts.current();
    rate(host, hosts, visitors.current());
    rate(visitor, visitors, hostBefore);
  }

  private static void rate(MatchSeat side, Standing standing, Rating opponent) {
    side.ratingBefore = standing.rating;
    standing.record(opponent, requireNonNull(side.won), side.endedAt);
    side.ratingAfter = standing.rating;
  }
}
