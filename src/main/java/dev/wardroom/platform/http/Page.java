package dev.wardroom.platform.http;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * One page of a list.
 *
 * @param next the {@code after} that gives the next page; null on the last
 */
public record Page<T>(List<T> items, @Nullable String next) {

  public static <T> Page<T> whole(List<T> items) {
    return new Page<>(items, null);
  }

  /**
   * Builds a page from up to {@code limit + 1} rows. The extra row shows that another page follows.
   */
  public static <T> Page<T> cut(List<T> rows, int limit, Function<T, Cursor> position) {
    return rows.size() <= limit
        ? whole(rows)
        : new Page<>(rows.subList(0, limit), position.apply(rows.get(limit - 1)).encode());
  }

  public <U> Page<U> map(Function<T, U> mapper) {
    return mapAll(all -> all.stream().map(mapper).toList());
  }

  public <U> Page<U> mapAll(Function<List<T>, List<U>> mapper) {
    return new Page<>(mapper.apply(items), next);
  }
}
