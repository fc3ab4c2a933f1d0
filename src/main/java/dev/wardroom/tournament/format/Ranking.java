package dev.wardroom.tournament.format;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Puts a tournament's entrants in order. No two share a rank. */
public final class Ranking {
  /**
   * An entrant.
   *
   * @param meanShots the mean length of the games that they won by sinking the fleet, if any
   * @param disqualified puts them below all others
   */
  public record Contender(String id, @Nullable Double meanShots, boolean disqualified) {}

  /** An entrant's line. {@code tieBreak} is Buchholz in a Swiss, and otherwise Sonneborn-Berger. */
  public record Place(int rank, Contender contender, int points, double tieBreak) {}

  private Ranking() {}

  /**
   * Ranks by points, or in a knockout by the round reached and then by points. Ties go by the
   * direct result, the format's tie-break, the fewest shots, and last by seed.
   *
   * @param meetings in the order of their rounds
   * @param rounds how many a knockout has in all
   */
  public static List<Place> of(
      Format format, List<Contender> seeded, List<Meeting> meetings, int rounds) {
    TieBreaks tieBreaks = new TieBreaks(cards(format, seeded, meetings));
    Map<String, Integer> progress =
        format == Format.KNOCKOUT ? Knockout.progress(meetings, rounds) : Map.of();
    Comparator<Place> byScore =
        Comparator.comparing((Place place) -> place.contender().disqualified())
            .thenComparing(place -> -progress.getOrDefault(place.contender().id(), 0))
            .thenComparing(place -> -place.points());
    Map<Place, List<String>> levels = new TreeMap<>(byScore);
    Map<String, Place> unranked = new HashMap<>();
    for (Contender contender : seeded) {
      String id = contender.id();
      double tieBreak =
          format == Format.SWISS ? tieBreaks.buchholz(id) : tieBreaks.sonnebornBerger(id);
      Place place = new Place(0, contender, (int) tieBreaks.points(id), tieBreak);
      unranked.put(id, place);
      levels.computeIfAbsent(place, none -> new ArrayList<>()).add(id);
    }
    Comparator<Place> byTieBreaks =
        Comparator.comparingDouble(Place::tieBreak)
            .reversed()
            .thenComparing(
                place -> requireNonNullElse(place.contender().meanShots(), Double.MAX_VALUE));
    List<Place> ranked = new ArrayList<>();
    for (List<String> level : levels.values()) {
      for (List<String> tied : tieBreaks.byDirectResult(level)) {
        tied.stream()
            .map(id -> requireNonNull(unranked.get(id)))
            .sorted(byTieBreaks)
            .forEachOrdered(
                place ->
                    ranked.add(
                        new Place(
                            ranked.size() + 1,
                            place.contender(),
                            place.points(),
                            place.tieBreak())));
      }
    }
    return ranked;
  }

  /**
   * Only a Swiss gives a point for a bye, and treats unplayed rounds differently from played ones.
   */
  private static Map<String, List<TieBreaks.Round>> cards(
      Format format, List<Contender> seeded, List<Meeting> meetings) {
    boolean swiss = format == Format.SWISS;
    Map<String, List<TieBreaks.Round>> cards = new HashMap<>();
    seeded.forEach(contender -> cards.put(contender.id(), new ArrayList<>()));
    Map<Integer, List<Meeting>> byRound =
        meetings.stream()
            .collect(Collectors.groupingBy(Meeting::round, TreeMap::new, Collectors.toList()));
    for (List<Meeting> round : byRound.values()) {
      Set<String> unpaired = swiss ? new HashSet<>(cards.keySet()) : new HashSet<>();
      for (Meeting meeting : round) {
        for (String id : meeting.pair().players()) {
          unpaired.remove(id);
          String opponent = meeting.pair().opponentOf(id);
          if (meeting.state() != Meeting.State.OPEN && (swiss || opponent != null)) {
            boolean played = !swiss || meeting.state() == Meeting.State.PLAYED;
            requireNonNull(cards.get(id))
                .add(
                    new TieBreaks.Round(
                        played ? opponent : null, meeting.wonBy(id) ? 1 : 0, false));
          }
        }
      }
      unpaired.forEach(id -> requireNonNull(cards.get(id)).add(new TieBreaks.Round(null, 0, true)));
    }
    return cards;
  }
}
