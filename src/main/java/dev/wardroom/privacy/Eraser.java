package dev.wardroom.privacy;

import dev.wardroom.account.Deletions;
import dev.wardroom.account.Players;
import dev.wardroom.account.Registry;
import dev.wardroom.account.Sessions;
import dev.wardroom.history.Matches;
import dev.wardroom.platform.Chores;
import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Problem;
import dev.wardroom.room.Rooms;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Player;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.Seats;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/**
 * Deletes players. Their opponents keep the matches, against an anonymous name. The deletion is one
 * transaction; clearing their games follows, and a chore finishes it if a crash comes between.
 */
@Singleton
@Startup
final class Eraser {
  private final Registry registry;
  private final Deletions deletions;
  private final Sessions sessions;
  private final Players players;
  private final Seats seats;
  private final Rooms rooms;
  private final GameRows games;
  private final Matches matches;

  Eraser(
      Registry registry,
      Deletions deletions,
      Sessions sessions,
      Players players,
      Seats seats,
      Rooms rooms,
      GameRows games,
      Matches matches,
      Chores chores) {
    this.registry = registry;
    this.deletions = deletions;
    this.sessions = sessions;
    this.players = players;
    this.seats = seats;
    this.rooms = rooms;
    this.games = games;
    this.matches = matches;
    chores.every(Duration.ofMinutes(10), "eraser", this::tidy).wake();
  }

  void delete(Player player) {
    deletions.delete(player.id()).forEach(this::clearGames);
  }

  /** Not while it is sanctioned, or its owner could simply make it again. */
  void deleteBot(Player bot) {
    Registry.Dossier dossier = registry.dossier(bot);
    if (dossier.banReason() != null || dossier.mutedUntil() != null) {
      throw new Problem(
          ErrorCode.FORBIDDEN, "A bot cannot be deleted while it is banned or muted.");
    }
    delete(bot);
  }

  private void tidy() {
    sessions.forgetExpired();
    deletions.staleGuests().forEach(deletions::delete);
    deletions.awaitingErasure().forEach(this::clearGames);
  }

  private void clearGames(String playerId) {
    seats
        .gamesOf(playerId)
        .forEach(game -> rooms.execute(game, new Command.Leave(playerId), null).join());
    Player anonymous = players.byIds(List.of(playerId)).get(playerId);
    if (anonymous != null) {
      List<String> played = matches.dropStandings(playerId);
      Stream.concat(played.stream(), games.neverJoined(playerId).stream())
          .forEach(game -> games.rename(game, anonymous));
      deletions.erased(playerId, !played.isEmpty());
    }
  }
}
