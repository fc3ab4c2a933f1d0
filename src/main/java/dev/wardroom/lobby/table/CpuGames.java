package dev.wardroom.lobby.table;

import dev.wardroom.account.Players;
import dev.wardroom.bot.Level;
import dev.wardroom.lobby.CpuSeating;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.room.CpuTurns;
import dev.wardroom.room.GameStarter;
import dev.wardroom.room.PreparedCpu;
import dev.wardroom.room.Rooms;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Terms;
import dev.wardroom.socket.Client;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.Origin;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/**
 * Starts games against the CPU. Its fleet is placed first, on the CPU's pool, so that no
 * transaction or worker thread waits for that. Thread-safe, and never blocks.
 */
@Singleton
final class CpuGames {
  private static final Origin ORIGIN = Origin.standard("cpu");
  private final CpuTurns cpu;
  private final GameStarter starter;
  private final Rooms rooms;
  private final GameRows games;
  private final Players players;
  private final Workers workers;
  private final CpuSeating seating;

  CpuGames(
      CpuTurns cpu,
      GameStarter starter,
      Rooms rooms,
      GameRows games,
      Players players,
      Workers workers,
      CpuSeating seating) {
    this.seating = seating;
    this.cpu = cpu;
    this.starter = starter;
    this.rooms = rooms;
    this.games = games;
    this.players = players;
    this.workers = workers;
  }

  /** Completes with the new game's id. */
  CompletableFuture<String> open(
      Player host, Terms terms, boolean unlisted, Level level, boolean practice) {
    Origin origin = ORIGIN.asPracticeIf(practice);
    return cpu.prepare(level, terms.ruleset())
        .thenCompose(
            prepared -> workers.call(() -> start(origin, host, terms, unlisted, prepared)));
  }

  /** Fills a table's empty seat. */
  CompletableFuture<?> fill(String gameId, Level level, Client host) {
    return workers
        .call(() -> games.load(gameId).game().ruleset())
        .thenCompose(ruleset -> cpu.prepare(level, ruleset))
        .thenCompose(prepared -> workers.call(() -> seating.opposite(host.player(), prepared)))
        .thenCompose(command -> rooms.execute(gameId, command, host));
  }

  private String start(
      Origin origin, Player host, Terms terms, boolean unlisted, PreparedCpu prepared) {
    return QuarkusTransaction.requiringNew()
        .call(
            () -> {
              players.lockForPlay(List.of(host.id()));
              return starter.start(
                  origin,
                  terms,
                  unlisted,
                  List.of(new Command.Sit(host), seating.opposite(host, prepared)));
            });
  }
}
