package dev.wardroom.history.review;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of a player's figures, beside the 10th, 50th and 90th percentiles of other people's. Those
 * are null if nobody else has that figure.
 */
public record Comparison(
    @Nullable Double own, @Nullable Double low, @Nullable Double median, @Nullable Double high) {

  static Comparison of(
      Function<PlayingStyle, @Nullable Double> figure,
      PlayingStyle own,
      List<PlayingStyle> others) {
    List<Double> theirs =
        others.stream().flatMap(style -> Stream.ofNullable(figure.apply(style))).toList();
    return new Comparison(
        figure.apply(own), percentile(theirs, 10), percentile(theirs, 50), percentile(theirs, 90));
  }

  /** By the nearest rank, so that it is always a value that somebody has. */
  static @Nullable Double percentile(List<Double> values, int percent) {
    return values.isEmpty()
        ? null
        : values.stream().sorted().toList().get((values.size() * percent - 1) / 100);
  }
}
