package dev.wardroom.history;

import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes lines of CSV that are safe to open in a spreadsheet. */
public final class Csv {
  public static final String MEDIA_TYPE = "text/csv;charset=UTF-8";

  private Csv() {}

  /** The first line. Its byte order mark makes Excel read UTF-8. */
  public static String header(String columns) {
    return "\uFEFF" + columns + "\r\n";
  }

  /**
   * A null is an empty cell. Anything that a user has typed must have been through {@link #text}.
   */
  public static String row(@Nullable Object... values) {
    return Stream.of(values)
        .map(value -> Objects.toString(value, ""))
        .collect(Collectors.joining(",", "", "\r\n"));
  }

  /**
   * Quotes text, with an apostrophe in front if a spreadsheet could read it as a formula, number or
   * date.
   */
  public static String text(String value) {
    String guarded = Character.isLetter(value.codePointAt(0)) ? value : "'" + value;
    return '"' + guarded.replace("\"", "\"\"") + '"';
  }
}
