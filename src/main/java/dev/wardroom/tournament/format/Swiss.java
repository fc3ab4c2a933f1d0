package dev.wardroom.tournament.format;

import static java.util.Objects.requireNonNullElse;

import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.matching.blossom.v5.KolmogorovWeightedPerfectMatching;
import org.jgrapht.alg.matching.blossom.v5.ObjectiveSense;
import org.jgrapht.graph.DefaultWeightedEdge;
import org.jgrapht.graph.SimpleWeightedGraph;
import org.jspecify.annotations.Nullable;

/**
 * Pairs a Swiss round as the perfect matching of least cost. Nobody gets a second bye. After that,
 * each of these outweighs all that follow it:
 *
 * <ol>
 *   <li>as few pairs as possible meet again
 *   <li>the sum of the squared differences in score is as small as possible, where the bye counts
 *       as an opponent one point below the lowest score
 *   <li>first moves are balanced, and the upper half of a score group meets its lower half
 * </ol>
 */
public final class Swiss {
  public static final int MAX_ROUNDS = 20;

  /** Up to this many entrants, every pair is considered. */
  private static final int SMALL_FIELD = 128;

  private static final int MAX_SEEDING_COST = 9;
  private static final int SAME_FIRST_MOVE_COST = 10;

  /**
   * Best score first. A vertex of the graph is an index into it, and the next number is the bye.
   */
  private final List<String> order;

  private final Map<String, Integer> scores;
  private final Map<String, Integer> firstMoves;
  private final Map<String, Set<String>> met = new HashMap<>();
  private final Set<String> hadBye = new HashSet<>();
  private final Map<Integer, Integer> groupSizes = new HashMap<>();
  private final int played;
  private final double scoreUnit;
  private final Graph<Integer, DefaultWeightedEdge> graph =
      new SimpleWeightedGraph<>(DefaultWeightedEdge.class);

  private Swiss(List<String> active, List<Meeting> meetings) {
    Map<String, Integer> wins = Meeting.wins(meetings);
    this.scores = wins;
    this.order =
        active.stream().sorted(Comparator.comparing(id -> -wins.getOrDefault(id, 0))).toList();
    this.firstMoves = Meeting.firstMoves(meetings);
    this.played = meetings.stream().mapToInt(Meeting::round).max().orElse(0);
    this.scoreUnit = (active.size() / 2 + 1) * (MAX_SEEDING_COST + SAME_FIRST_MOVE_COST + 1.0);
    order.forEach(id -> groupSizes.merge(wins.getOrDefault(id, 0), 1, Integer::sum));
    for (Meeting meeting : meetings) {
      Pair pair = meeting.pair();
      if (pair.second() == null) {
        hadBye.add(pair.first());
      } else {
        pair.players()
            .forEach(id -> met.computeIfAbsent(id, none -> new HashSet<>()).addAll(pair.players()));
      }
    }
  }

  /**
   * How many rounds a field plays: as many as were asked for, or else enough to leave one entrant
   * unbeaten, but no more than a round robin has.
   */
  public static int rounds(int entrants, @Nullable Integer asked) {
    return Math.min(
        requireNonNullElse(asked, Knockout.rounds(entrants)), RoundRobin.rounds(entrants, 1));
  }

  /**
   * The next round's pairs among the entrants who are still in, with the leaders on board 0. There
   * are none if fewer than two are left, or if their number is odd and all have had a bye.
   */
  public static List<Pair> pair(List<String> active, List<Meeting> meetings) {
    return pair(active, meetings, active.size() <= SMALL_FIELD);
  }

  static List<Pair> pair(List<String> active, List<Meeting> meetings, boolean everyPair) {
    Swiss swiss = new Swiss(active, meetings);
    boolean stuck = active.size() % 2 == 1 && swiss.hadBye.containsAll(active);
    return active.size() < 2 || stuck ? List.of() : swiss.match(everyPair);
  }

  private List<Pair> match(boolean everyPair) {
    int size = order.size();
    IntStream.range(0, size + size % 2).forEach(graph::addVertex);
    // A large field considers only neighbours in the order. Among any 2r + 2 entrants after r
    // rounds each has yet to meet half, so they can be paired without a repeat (Dirac's theorem).
    // The field divides into such blocks, each narrower than this reach.
    int reach = everyPair ? size : 4 * played + 8;
    for (int upper = 0; upper < size; upper++) {
      for (int lower = upper + 1; lower < Math.min(size, upper + reach + 1); lower++) {
        connect(upper, lower, everyPair);
      }
      int opposite = upper + halfOfGroup(upper);
      if (opposite > upper + reach && opposite < size) {
        connect(upper, opposite, false);
      }
      if (size % 2 == 1 && !hadBye.contains(order.get(upper))) {
        int gap = score(upper) - score(size - 1) + 1;
        addEdge(upper, size, scoreUnit * gap * gap + Math.min(MAX_SEEDING_COST, size - 1 - upper));
      }
    }
    List<DefaultWeightedEdge> edges =
        new KolmogorovWeightedPerfectMatching<>(graph, ObjectiveSense.MINIMIZE)
            .getMatching().getEdges().stream()
                .sorted(
                    Comparator.comparing(edge -> isBye(edge) ? size : graph.getEdgeSource(edge)))
                .toList();
    return IntStream.range(0, edges.size())
        .mapToObj(board -> pairOn(board, edges.get(board)))
        .toList();
  }

  private void connect(int upper, int lower, boolean evenIfRepeated) {
    boolean repeated = met.getOrDefault(order.get(upper), Set.of()).contains(order.get(lower));
    if (repeated && !evenIfRepeated) {
      return;
    }
    int gap = score(upper) - score(lower);
    boolean sameDue =
        firstMoves.getOrDefault(order.get(upper), 0) * firstMoves.getOrDefault(order.get(lower), 0)
            > 0;
    int offIdeal = Math.abs(lower - upper - (gap == 0 ? halfOfGroup(upper) : 1));
    int worstGaps = (order.size() / 2 + 1) * (played + 1) * (played + 1);
    addEdge(
        upper,
        lower,
        scoreUnit * (gap * gap + (repeated ? worstGaps : 0))
            + (sameDue ? SAME_FIRST_MOVE_COST : 0)
            + Math.min(MAX_SEEDING_COST, offIdeal));
  }

  private void addEdge(int upper, int lower, double cost) {
    graph.setEdgeWeight(graph.addEdge(upper, lower), cost);
  }

  private Pair pairOn(int board, DefaultWeightedEdge edge) {
    String upper = order.get(graph.getEdgeSource(edge));
    if (isBye(edge)) {
      return new Pair(board, upper, null);
    }
    String lower = order.get(graph.getEdgeTarget(edge));
    return board % 2 == 0
        ? Pair.balanced(board, upper, lower, firstMoves)
        : Pair.balanced(board, lower, upper, firstMoves);
  }

  private boolean isBye(DefaultWeightedEdge edge) {
    return graph.getEdgeTarget(edge) == order.size();
  }

  private int score(int index) {
    return scores.getOrDefault(order.get(index), 0);
  }

  private int halfOfGroup(int index) {
    return groupSizes.getOrDefault(score(index), 0) / 2;
  }
}
