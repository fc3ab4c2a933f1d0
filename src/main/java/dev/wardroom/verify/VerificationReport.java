package dev.wardroom.verify;

import dev.wardroom.bot.Cpu;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Views;
import java.util.ArrayList;
import java.util.List;

/** Describes what was verified in a fair match, and the commitments that the result rests on. */
public final class VerificationReport {
  private VerificationReport() {}

  /**
   * Verifies the match, and returns the report's lines.
   *
   * @throws DiscrepancyException if the match was not fair
   * @throws UnverifiableException if this build cannot replay its CPU
   */
  public static List<String> of(ClaimedMatch match) {
    Game game = MatchVerifier.replay(match);
    for (Seat seat : Seat.BOTH) {
      if (game.isCpu(seat) && !Cpu.knows(Views.cpu(game, seat))) {
        CpuSeat cpu = Views.cpu(game, seat);
        throw new UnverifiableException(
            ("the commitments and results hold, but this build cannot replay version %s of level"
                    + " %s. Use the release that the server ran")
                .formatted(cpu.version(), cpu.level()));
      }
    }
    List<String> lines = new ArrayList<>();
    lines.add("OK: match %s, %s: %s.".formatted(match.id(), match.ruleset().id(), match.result()));
    for (int index = 0; index < game.players().size(); index++) {
      Seat seat = Seat.of(index);
      int shots = game.shotsBy(seat);
      lines.add(
          "Seat %s, %s: %s %s checked%s."
              .formatted(
                  index,
                  game.player(seat).name(),
                  shots,
                  shots == 1 ? "shot" : "shots",
                  game.isCpu(seat) ? replayed(Views.cpu(game, seat)) : ""));
    }
    lines.add("This holds if these are the commitments that were shown during play:");
    for (ClaimedMatch.Entry entry : match.entries()) {
      if (entry instanceof ClaimedMatch.Seated seated && seated.cpu() != null) {
        lines.add("  seat " + seated.seat().index() + " seed   " + seated.cpu().commitment());
      } else if (entry instanceof ClaimedMatch.Placed placed) {
        lines.add("  seat " + placed.seat().index() + " fleet  " + placed.commitment());
      }
    }
    return lines;
  }

  private static String replayed(CpuSeat cpu) {
    return " and replayed from the seed (%s, version %s, fleets remembered: %s)"
        .formatted(cpu.level(), cpu.version(), cpu.memory().size());
  }
}
