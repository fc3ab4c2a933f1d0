package dev.wardroom.lobby;

import dev.wardroom.bot.Level;
import dev.wardroom.history.PlayerHistory;
import dev.wardroom.platform.Ids;
import dev.wardroom.room.PreparedCpu;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Secret;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Builds the command that seats the CPU, including the host's earlier fleets if its level learns
 * from them.
 */
@Singleton
public final class CpuSeating {
  private final PlayerHistory history;

  CpuSeating(PlayerHistory history) {
    this.history = history;
  }

  /** The command that seats the CPU opposite the host. It reads the database. */
  public Command opposite(Player host, PreparedCpu prepared) {
    Level level = prepared.level();
    List<Fleet> memory = history.lastFleets(host.id(), prepared.ruleset(), level.memory());
    CpuSeat cpu = new CpuSeat(level.id(), level.version(), prepared.seed(), memory);
    return new Command.SeatCpu(
        host.id(), level.player(), cpu, prepared.fleet(), Secret.draw(Ids.RANDOM));
  }
}
