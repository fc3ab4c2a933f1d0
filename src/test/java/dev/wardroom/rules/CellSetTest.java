package dev.wardroom.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CellSetTest {
  // Each has cells on both sides of the seam between the two words.
  private static final CellSet ONE = cells(0, 63, 64, 99);
  private static final CellSet OTHER = cells(1, 63, 64, 98);

  @Test
  void setsCombineAcrossBothWords() {
    assertThat(ONE.union(OTHER)).isEqualTo(cells(0, 1, 63, 64, 98, 99));
    assertThat(ONE.intersection(OTHER)).isEqualTo(cells(63, 64));
    assertThat(ONE.minus(OTHER).toList()).containsExactly(Cell.of(0), Cell.of(99));
    assertThat(ONE.size()).isEqualTo(4);
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 63, 64, 99})
  void oneCellInEitherWordCounts(int index) {
    assertThat(cells(index).isEmpty()).isFalse();
    assertThat(cells(index).minus(ONE).isEmpty()).isTrue();
    assertThat(cells(index).intersects(ONE)).isTrue();
    assertThat(ONE.minus(cells(index)).containsAll(ONE)).isFalse();
  }

  private static CellSet cells(Integer... indexes) {
    return CellSet.of(Stream.of(indexes).map(Cell::of).toList());
  }
}
