package dev.wardroom.room;

import dev.wardroom.bot.Cpu;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.Ids;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Secret;
import java.util.List;

/** A CPU opponent that is ready to be seated: a new seed, and the fleet derived from it. */
public record PreparedCpu(Level level, Ruleset ruleset, Secret seed, Fleet fleet) {
  static PreparedCpu draw(Level level, Ruleset ruleset) {
    Secret seed = Secret.draw(Ids.RANDOM);
    // The fleet does not depend on the CPU's memory of earlier games, which affects only its shots.
    CpuSeat seat = new CpuSeat(level.id(), level.version(), seed, List.of());
    return new PreparedCpu(level, ruleset, seed, Cpu.fleet(seat, ruleset));
  }
}
