package dev.wardroom.lobby.table;

import dev.wardroom.account.Players;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.room.CpuTurns;
import dev.wardroom.room.Launcher;
import dev.wardroom.room.Recruit;
import dev.wardroom.room.Rooms;
import dev.wardroom.room.Viewer;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Terms;
import dev.wardroom.store.GameRows;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Seats the CPU. Its fleet is hidden first, so that no transaction, and no thread that people's
 * games need, waits for that. Thread-safe, and never blocks.
 */
@Singleton
public final class CpuGames {
  private final CpuTurns cpu;
  private final Launcher launcher;
  private final Rooms rooms;
  private final GameRows games;
  private final Players players;
  private final Workers workers;

  CpuGames(
      CpuTurns cpu,
      Launcher launcher,
      Rooms rooms,
      GameRows games,
      Players players,
      Workers workers) {
    this.cpu = cpu;
    this.launcher = launcher;
    this.rooms = rooms;
    this.games = games;
    this.players = players;
    this.workers = workers;
  }

  /** Completes with the new game's id. */
  public CompletableFuture<String> open(Player host, Terms terms, boolean unlisted, Level level) {
    return cpu.recruit(level, terms.ruleset())
        .thenCompose(recruit -> workers.call(() -> launch(host, terms, unlisted, recruit)));
  }

  /** Fills a table's empty seat. */
  public CompletableFuture<?> fill(String gameId, Level level, Viewer host) {
    return workers
        .call(() -> games.load(gameId).game().ruleset())
        .thenCompose(ruleset -> cpu.recruit(level, ruleset))
        .thenCompose(recruit -> workers.call(() -> launcher.seatCpu(host.player(), recruit)))
        .thenCompose(command -> rooms.execute(gameId, command, host));
  }

  private String launch(Player host, Terms terms, boolean unlisted, Recruit recruit) {
    return QuarkusTransaction.requiringNew()
        .call(
            () -> {
              players.lockLiving(List.of(host.id()));
              return launcher.launch(
                  terms, unlisted, List.of(new Command.Sit(host), launcher.seatCpu(host, recruit)));
            });
  }
}
