package dev.wardroom.tournament.model;

import dev.wardroom.tournament.format.Meeting;
import dev.wardroom.tournament.format.Ranking;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as it stood at one revision. It holds players' ids and no names, so it outlasts a
 * rename. Immutable.
 *
 * @param standings best first
 * @param pairings by round and board
 */
public record Snapshot(
    Head head, List<Line> standings, List<Series> pairings, Map<String, Line> byPlayer) {
  /**
   * The tournament's own row.
   *
   * @param deadline the end of a league's round, or of an arena
   */
  public record Head(
      String id,
      String name,
      Stage status,
      @Nullable String organiserId,
      TournamentRules rules,
      int round,
      @Nullable Integer rounds,
      int entrants,
      Instant createdAt,
      @Nullable Instant startsAt,
      @Nullable Instant deadline,
      @Nullable Instant endedAt,
      int revision) {}

  /** An entrant, with their pairings in order. */
  public record Line(Ranking.Place place, EntryStatus status, List<Series> pairings) {
    public String playerId() {
      return place.contender().id();
    }
  }

  /**
   * A pairing.
   *
   * @param sides in the order of the pair's players
   * @param game the one under way
   * @param nextGameAt when the next one is due
   */
  public record Series(
      String id,
      Meeting meeting,
      @Nullable Decision decision,
      List<PairingSide> sides,
      List<String> games,
      @Nullable String game,
      @Nullable Pace pace,
      @Nullable Instant nextGameAt,
      @Nullable Instant deadline) {
    public List<String> playerIds() {
      return meeting.pair().players();
    }
  }

  /** The entrant's earliest open pairing, or else their last one. */
  public Optional<Series> currentPairingOf(String playerId) {
    List<Series> own =
        Optional.ofNullable(byPlayer.get(playerId)).map(Line::pairings).orElse(List.of());
    return own.stream()
        .filter(series -> series.decision() == null)
        .findFirst()
        .or(() -> own.stream().reduce((earlier, later) -> later));
  }
}
