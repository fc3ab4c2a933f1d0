package dev.wardroom.lobby.queue;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.lobby.queue.Pairing.Seeker;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PairingTest {

  private static Seeker seeker(String id, double rating, int waitedSeconds) {
    return new Seeker(id, rating, waitedSeconds * 1000L, null);
  }

  private static List<String> pairs(Seeker... seekers) {
    return Pairing.of(List.of(seekers), (one, other) -> false).stream()
        .map(pair -> pair.first().id() + pair.second().id())
        .toList();
  }

  @Test
  void theNearestRatingsArePairedFirst() {
    assertThat(pairs(seeker("a", 1400, 9), seeker("b", 1500, 0), seeker("c", 1510, 0)))
        .containsExactly("bc");
  }

  @Test
  void amongEqualsThoseWhoWaitedLongestGoFirst() {
    assertThat(pairs(seeker("a", 1500, 0), seeker("b", 1500, 5), seeker("c", 1500, 9)))
        .containsExactly("cb");
  }

  @ParameterizedTest
  @CsvSource({
    "130, 0, true",
    "131, 0, false",
    "280, 10, true",
    "281, 10, false",
    "2000, 26, false",
    "2000, 27, true"
  })
  void theWindowStartsAt130AndWidensWithTheLongerWait(int gap, int waited, boolean paired) {
    assertThat(pairs(seeker("a", 1000, waited), seeker("b", 1000 + gap, 0)))
        .hasSize(paired ? 1 : 0);
  }

  @Test
  void aRepeatIsMadeOnlyWhenNobodyElseFits() {
    Seeker again = new Seeker("b", 1500, 0, "a");

    assertThat(pairs(seeker("a", 1500, 0), again, seeker("c", 1600, 0)))
        .singleElement()
        .isIn("ac", "bc");
    assertThat(pairs(seeker("a", 1500, 0), again, seeker("c", 1900, 0))).containsExactly("ab");
  }

  @Property(tries = 300, seed = "6")
  void nobodyIsPairedTwiceOrAcrossABlockAndNoTwoWhoFitAreLeft(@ForAll long seed) {
    Random random = new Random(seed);
    List<Seeker> seekers =
        IntStream.range(0, random.nextInt(40))
            .mapToObj(
                id ->
                    new Seeker(
                        "p" + id,
                        800 + 50 * random.nextInt(40),
                        random.nextInt(30_000),
                        "p" + random.nextInt(40)))
            .toList();
    BiPredicate<String, String> blocked =
        (one, other) -> new SplittableRandom((one + other).hashCode() + seed).nextInt(4) == 0;
    BiPredicate<Seeker, Seeker> fit =
        (one, other) ->
            !blocked.test(one.id(), other.id())
                && !blocked.test(other.id(), one.id())
                && Math.abs(one.rating() - other.rating())
                    <= Math.max(one.window(), other.window());

    List<Seeker> left = new ArrayList<>(seekers);
    for (Pairing.Pair pair : Pairing.of(seekers, blocked)) {
      assertThat(fit.test(pair.first(), pair.second())).isTrue();
      assertThat(left.remove(pair.first()) && left.remove(pair.second())).isTrue();
    }

    assertThat(left)
        .noneMatch(
            one -> left.stream().anyMatch(other -> !one.equals(other) && fit.test(one, other)));
  }
}
