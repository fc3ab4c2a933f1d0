package dev.wardroom.rating.simulation;

import dev.wardroom.rating.QuickGames;
import dev.wardroom.rating.RankedRating;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;

/** A simulated player, with what the server would store about them. */
final class Member {
  record QuickGame(Instant at, Member opponent, boolean ratedWin) {}

  final String id;
  final Kind kind;

  /** The rating that their play deserves. */
  final double strength;

  final List<QuickGame> quickGames = new ArrayList<>();
  final List<Instant> dodges = new ArrayList<>();
  RankedRating standing = RankedRating.INITIAL;
  int ratedGames;
  String lastOpponent;

  /** How many more games they want this evening, and from when they wait for the next. */
  int gamesWanted;

  Instant waitsFrom = Instant.EPOCH;

  Member(String id, Kind kind, double strength) {
    this.id = id;
    this.kind = kind;
    this.strength = strength;
  }

  QuickGames recentQuickGames(Member opponent, Instant now) {
    quickGames.removeIf(game -> !game.at().isAfter(now.minus(QuickGames.WINDOW)));
    return new QuickGames(
        (int) quickGames.stream().filter(game -> game.opponent().equals(opponent)).count(),
        (int) quickGames.stream().filter(QuickGame::ratedWin).count());
  }
}
