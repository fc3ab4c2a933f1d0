package dev.wardroom.bot;

import java.util.List;

/**
 * The weight of each {@link Feature} in each {@link GamePhase}, in thousandths of a shot saved.
 * {@code AdmiralTrainer}, in the test sources, fitted them by self-play against uniform classic and
 * compact fleets. The features are correlated, so a single weight says little.
 */
final class FeatureWeights {
  // Hits to follow up:              none                one                 more
  // Shortest unhit ship:            2         longer    2         longer    2         longer
  // Unhit ships:                    1    5    1    5    1    5    1    5    1    5    1    5
  private static final String TEXT =
      """
      SHORTEST                        428  160  333  142  284  199  226  179  186  164  239  189
      NEXT_SHORTEST                    83  -14   73  180   35   11   48  -45   42   53  194   42
      LONGER                           74   55  164   60   30   55   77   14  148   59  -80   31
      SEARCH_SQUARED                  -95 -293  -62 -280  -27  -47  174  -46    3   -4   99  -14
      SHORTEST_ON_LATTICE             -49   66  -70  -17   30  139  -59   16  110  186  -40   15
      OTHERS_ON_LATTICE                36   47  -12   47   31  -11  -82  -48  -14   55  -23  -15
      NEXT_ON_ITS_OWN_LATTICE         -30   20  -14   62 -120   37 -169  -20  -35   15  -40    1
      INDISPENSABLE                  -114   34  -72  157   49  142  196  226  163  100  231  180
      INDISPENSABLE_TO_NEXT            37   45   -4   30   90   -7  102  -76   35   55   70    9
      INDISPENSABLE_EARLY             -46   29  150   49   87   91   62   24  -40   -4  -18   13
      PLANNED                         388  322  276  130  234    5  -53   20  150   68   80   10
      SEARCH_ON_EDGE                   -9   50   -1  -28    3   91  -15  -28  113  111  218   23
      SEARCH_ON_EDGE_EARLY             33   16   -6   71    3    2   24  -34  -14   -3   62   17
      SEARCH_BESIDE_EDGE                0   12   -9   24    7   20   51  -65   49  -11  -39    5
      SEARCH_IN_CENTRE_EARLY            7   -4   12  -10  -21    7    9   71   12    4  -53  -17
      SEARCH_BOTH_WAYS                -74   69  -56   14  -84   33  -82  -72  -38  -65  -91  -14
      SEARCH_AT_SIDES                  -3  209   -4   12   59  104  -31   -1   29   11   56    4
      SEARCH_AT_CORNERS                -9  -11   40   26  -99  -23   56   64   41  -23   38   18
      FOLLOW_UP                         0    0    0    0  331  288  464  412  643  589  734  802
      FOLLOW_UP_UNSCALED                0    0    0    0  111   23   -9  -34   75   40    3   17
      FOLLOW_UP_SQUARED                 0    0    0    0 -169  -37  -37 -183 -143 -270  -56    7
      FOLLOW_UP_SINKS                   0    0    0    0  364  164   13    1   52  128   72   33
      FOLLOW_UP_SHARED                  0    0    0    0   88  -16   -4  -27  -94  -49    7   21
      FOLLOW_UP_LENGTH                  0    0    0    0   14  -26   29  -57    2  -61   63  -62
      SEARCH_TIMES_BEST_FOLLOW_UP       0    0    0    0  -55    5  -17  -50 -134  -70  -50  -18
      FOLLOW_UP_TIMES_SEARCH            0    0    0    0  113  -75   -9   19  -67 -109   29   54
      FOLLOW_UP_ON_LATTICE              0    0    0    0 -112   39   30   73  -58   49  -41    4
      FOLLOW_UP_ON_NEXT_LATTICE         0    0    0    0   96    4   -8   23   60   94  -18   -3
      FOLLOW_UP_TIMES_INDISPENSABLE     0    0    0    0 -213 -126  -17   54   24 -111  -10   38
      """;

  /** Indexed by feature, then by {@link GamePhase} column. Callers must not change it. */
  static final double[][] TABLE = parse(TEXT);

  private FeatureWeights() {}

  @SuppressWarnings("EnumOrdinal") // Feature values are arrays indexed by ordinal, for speed.
  static double[][] parse(String text) {
    double[][] table = new double[Feature.COUNT][GamePhase.COLUMNS];
    for (String line : text.lines().toList()) {
      List<String> words = List.of(line.split(" +"));
      table[Feature.valueOf(words.get(0)).ordinal()] =
          words.stream().skip(1).mapToDouble(word -> Integer.parseInt(word) / 1000.0).toArray();
    }
    return table;
  }
}
