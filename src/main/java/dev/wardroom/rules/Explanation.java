package dev.wardroom.rules;

import java.time.Duration;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Why something was refused: an English sentence, and the same as data, from which a client can
 * write its own sentence.
 *
 * @param reason a kebab-case id that tells apart the sentences of one error code
 * @param params the values that vary in the sentence, as numbers, strings and lists of strings
 */
public record Explanation(String reason, String message, Map<String, Object> params) {
  private static final Pattern PLACEHOLDER = Pattern.compile("\\{(\\w+)(?::(\\w+))?}");
  private static final List<Map.Entry<Long, String>> UNITS =
      List.of(
          Map.entry(86_400_000L, "days"),
          Map.entry(3_600_000L, "hours"),
          Map.entry(60_000L, "min"));

  /** A value that is an id in the parameters, and English words in the message. */
  public record Term(String id, String english) {}

  private record Value(Object param, String text) {}

  /**
   * Fills each placeholder of the template with the next value, which also becomes the parameter of
   * that name.
   *
   * <ul>
   *   <li>{@code {max}} takes a number, a string, a cell, a {@link Named}, a {@link Term} or a
   *       collection of strings.
   *   <li>{@code {name:quoted}} takes text from a client, and shortens it.
   *   <li>{@code {waitMs:seconds}} and {@code {waitMs:minutes}} take a {@link Duration}. The
   *       parameter is in milliseconds, and the message rounds up.
   *   <li>{@code {waitMs:wait}} does the same, and writes a unit that suits the length.
   * </ul>
   */
  public static Explanation of(String reason, String template, Object... values) {
    Map<String, Object> params = new LinkedHashMap<>();
    StringBuilder message = new StringBuilder();
    Matcher placeholder = PLACEHOLDER.matcher(template);
    int used = 0;
    while (placeholder.find()) {
      Value value = format(values[used++], placeholder.group(2));
      params.put(placeholder.group(1), value.param());
      // The full stop of a name such as "Jr." also ends its sentence.
      boolean doubled = value.text().endsWith(".") && template.startsWith(".", placeholder.end());
      String text = value.text().substring(0, value.text().length() - (doubled ? 1 : 0));
      placeholder.appendReplacement(message, Matcher.quoteReplacement(text));
    }
    if (used != values.length) {
      throw new IllegalArgumentException("too many values for: " + template);
    }
    placeholder.appendTail(message);
    return new Explanation(reason, message.toString(), Collections.unmodifiableMap(params));
  }

  static String shorten(String text) {
    int shown = 32;
    return text.codePointCount(0, text.length()) <= shown
        ? text
        : text.substring(0, text.offsetByCodePoints(0, shown)) + "…";
  }

  private static Value format(Object value, @Nullable String format) {
    if (format == null) {
      return plain(value);
    }
    return switch (format) {
      case "quoted" -> new Value(shorten(value.toString()), Refusal.quote(value.toString()));
      case "seconds" -> roundedUp((Duration) value, 1000);
      case "minutes" -> roundedUp((Duration) value, 60_000);
      case "wait" -> withUnit((Duration) value);
      default -> throw new IllegalArgumentException("no format called " + format);
    };
  }

  private static Value plain(Object value) {
    if (value instanceof Term term) {
      return new Value(term.id(), term.english());
    }
    if (value instanceof Collection<?> items) {
      List<String> texts = items.stream().map(item -> plain(item).text()).toList();
      return new Value(texts, String.join(", ", texts));
    }
    String text = value instanceof Named named ? named.id() : value.toString();
    return new Value(value instanceof Number ? value : text, text);
  }

  /** A unit is used from three of it upwards, so that rounding adds little and it is plural. */
  private static Value withUnit(Duration duration) {
    long millis = duration.toMillis();
    Map.Entry<Long, String> unit =
        UNITS.stream()
            .filter(each -> millis > 2 * each.getKey())
            .findFirst()
            .orElse(Map.entry(1000L, "s"));
    Value count = roundedUp(duration, unit.getKey());
    return new Value(count.param(), count.text() + " " + unit.getValue());
  }

  private static Value roundedUp(Duration duration, long unitMillis) {
    long millis = Math.max(1, duration.toMillis());
    return new Value(millis, Long.toString((millis + unitMillis - 1) / unitMillis));
  }
}
