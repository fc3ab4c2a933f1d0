package dev.wardroom.room;

import dev.wardroom.bot.Cpu;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.Ids;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Secret;
import java.util.List;

/** A CPU that is ready to sit down: a new seed, and the fleet that follows from it. */
public record Recruit(Level level, Ruleset ruleset, Secret seed, Fleet fleet) {
  static Recruit draw(Level level, Ruleset ruleset) {
    Secret seed = Secret.draw(Ids.RANDOM);
    // Memory steers only the shots.
    CpuSeat seat = new CpuSeat(level.id(), level.version(), seed, List.of());
    return new Recruit(level, ruleset, seed, Cpu.fleet(seat, ruleset));
  }
}
