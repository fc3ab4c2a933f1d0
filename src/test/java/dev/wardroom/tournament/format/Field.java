package dev.wardroom.tournament.format;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/** A tournament that is played on paper: its entrants, and the meetings so far. */
final class Field {
  final List<String> seeded;
  final List<String> active;
  final List<Meeting> meetings = new ArrayList<>();
  final Random random;

  Field(int size, long seed) {
    this.seeded = numbers(size);
    this.active = new ArrayList<>(seeded);
    this.random = new Random(seed * 1009 + size);
  }

  /** "1", "2" and so on. */
  static List<String> numbers(int size) {
    return IntStream.rangeClosed(1, size).mapToObj(Integer::toString).toList();
  }

  /** Each leaves with this chance, and one who has left comes back with it. */
  void comeAndGo(double chance) {
    List<String> next =
        seeded.stream()
            .filter(id -> active.contains(id) != (random.nextDouble() < chance))
            .toList();
    active.clear();
    active.addAll(next);
  }

  /** Gives each pair a random winner among those of its players who are still in. */
  void play(int round, List<Pair> pairs) {
    assertThat(pairs.stream().flatMap(pair -> pair.players().stream())).doesNotHaveDuplicates();
    assertThat(pairs.stream().map(Pair::board)).doesNotHaveDuplicates();
    for (Pair pair : pairs) {
      List<String> present =
          pair.players().stream()
              .filter(id -> pair.second() == null || active.contains(id))
              .toList();
      String winner = present.isEmpty() ? null : present.get(random.nextInt(present.size()));
      meetings.add(
          new Meeting(
              round,
              pair,
              present.size() == 2 ? Meeting.State.PLAYED : Meeting.State.UNPLAYED,
              winner));
    }
  }

  int timesMet(String one, String other) {
    return (int)
        meetings.stream()
            .filter(each -> each.pair().players().containsAll(List.of(one, other)))
            .count();
  }

  List<Ranking.Place> ranking(Format format, int rounds) {
    List<Ranking.Place> places =
        Ranking.of(
            format,
            seeded.stream().map(id -> new Ranking.Contender(id, null, false)).toList(),
            meetings,
            rounds);
    assertThat(places.stream().map(place -> place.contender().id()).sorted().toList())
        .isEqualTo(seeded.stream().sorted().toList());
    assertThat(places.stream().map(place -> Integer.toString(place.rank())).toList())
        .isEqualTo(seeded);
    return places;
  }
}
