package dev.wardroom.bot;

import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.SeatView;
import java.util.Optional;

/**
 * The CPU's moves. Each is a pure function of its level, version, seed and remembered fleets, and
 * of what its seat can see.
 */
public final class Cpu {
  private Cpu() {}

  /** Whether this build has that level at that version, and so can play or replay the seat. */
  public static boolean knows(CpuSeat cpu) {
    return find(cpu).isPresent();
  }

  public static Fleet fleet(CpuSeat cpu, Ruleset ruleset) {
    return level(cpu).placer().place(ruleset, Dice.of(cpu.seed(), "fleet"));
  }

  public static Aim aim(CpuSeat cpu, SeatView view) {
    return Gunner.of(level(cpu), view.ruleset(), cpu.seed(), cpu.memory()).aim(view);
  }

  private static Optional<Level> find(CpuSeat cpu) {
    return Named.find(Level.class, cpu.level()).filter(level -> level.version() == cpu.version());
  }

  private static Level level(CpuSeat cpu) {
    return find(cpu)
        .orElseThrow(
            () ->
                new IllegalArgumentException(
                    "this build has no level " + cpu.level() + " at version " + cpu.version()));
  }
}
