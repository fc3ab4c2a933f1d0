package dev.wardroom.tournament.format;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Single elimination. The winners of boards 0 and 1 meet on board 0 of the next round, and so on.
 * The top two seeds can meet only in the final, and the top seeds get the byes.
 */
public final class Knockout {
  /** The board of the match for third place, in the last round. The final has board 0. */
  public static final int THIRD_PLACE = 1;

  private Knockout() {}

  public static int rounds(int entrants) {
    return Integer.SIZE - Integer.numberOfLeadingZeros(entrants - 1);
  }

  /**
   * The pairs of a round, once the one before is decided. If a meeting had no winner, the entrant
   * who would have met that winner has a bye.
   */
  public static List<Pair> pair(
      List<String> seeded, List<Meeting> meetings, int round, boolean thirdPlace) {
    int rounds = rounds(seeded.size());
    Map<Integer, String> bySlot = new HashMap<>();
    List<Meeting> last = meetings.stream().filter(each -> each.round() == round - 1).toList();
    if (round == 1) {
      List<Integer> order = bracket(rounds);
      IntStream.range(0, order.size())
          .filter(slot -> order.get(slot) < seeded.size())
          .forEach(slot -> bySlot.put(slot, seeded.get(order.get(slot))));
    }
    List<String> beaten = new ArrayList<>();
    for (Meeting meeting : last) {
      String winner = meeting.winner();
      if (winner != null) {
        bySlot.put(meeting.pair().board(), winner);
        Optional.ofNullable(meeting.pair().opponentOf(winner)).ifPresent(beaten::add);
      }
    }
    Map<String, Integer> firstMoves =
        Meeting.firstMoves(meetings.stream().filter(each -> each.round() < round).toList());
    List<Pair> pairs = new ArrayList<>();
    for (int board = 0; board < 1 << (rounds - round); board++) {
      String upper = bySlot.get(2 * board);
      String lower = bySlot.get(2 * board + 1);
      if (upper != null && lower != null) {
        pairs.add(Pair.balanced(board, upper, lower, firstMoves));
      } else if (upper != null || lower != null) {
        pairs.add(new Pair(board, requireNonNull(upper != null ? upper : lower), null));
      }
    }
    if (thirdPlace && round == rounds && beaten.size() == 2) {
      pairs.add(Pair.balanced(THIRD_PLACE, beaten.get(0), beaten.get(1), firstMoves));
    }
    return pairs;
  }

  /** Whether the meeting on that board decides who plays on {@code nextBoard} a round later. */
  public static boolean feeds(int board, int nextBoard, boolean nextIsLastRound) {
    return nextIsLastRound || board / 2 == nextBoard;
  }

  /**
   * How far each entrant has come, as a number that is higher for a better place. Their latest
   * meeting decides it.
   */
  static Map<String, Integer> progress(List<Meeting> meetings, int rounds) {
    Map<String, Integer> progress = new HashMap<>();
    for (Meeting meeting : meetings) {
      boolean forThird = meeting.round() == rounds && meeting.pair().board() == THIRD_PLACE;
      for (String player : meeting.pair().players()) {
        // A round is worth four, which leaves room for third place just below the final.
        int reached =
            forThird
                ? 4 * rounds - (meeting.wonBy(player) ? 1 : 2)
                : 4 * meeting.round() + stepsWithin(meeting, player);
        progress.put(player, reached);
      }
    }
    return progress;
  }

  /** A winner is level with those who are yet to play the next round. A forfeit comes last. */
  private static int stepsWithin(Meeting meeting, String player) {
    return switch (meeting.state()) {
      case OPEN -> 2;
      case PLAYED -> meeting.wonBy(player) ? 6 : 1;
      case UNPLAYED -> meeting.wonBy(player) ? 6 : 0;
    };
  }

  /** The seeds, from 0, in the order of the first round's slots. */
  private static List<Integer> bracket(int rounds) {
    List<Integer> order = List.of(0);
    for (int round = 1; round <= rounds; round++) {
      int lastSeed = (1 << round) - 1;
      order = order.stream().flatMap(seed -> Stream.of(seed, lastSeed - seed)).toList();
    }
    return order;
  }
}
