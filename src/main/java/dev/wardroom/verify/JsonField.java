package dev.wardroom.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A part of a JSON document that knows its path, so that an error can name it. */
record JsonField(String path, JsonNode node) {
  JsonField get(String name) {
    if (!node.isObject()) {
      throw expected("an object");
    }
    JsonField field = new JsonField(path.isEmpty() ? name : path + "." + name, node.path(name));
    if (field.node.isMissingNode()) {
      // Treating a misspelt field as absent could make a fair game look unfair.
      for (Map.Entry<String, JsonNode> other : node.properties()) {
        if (normalized(other.getKey()).equals(normalized(name))) {
          throw new UnverifiableException(
              field.path + " is misspelt as " + Refusal.quote(other.getKey()));
        }
      }
    }
    return field;
  }

  /** Normalizes case, character width, accents, spaces and dashes, to detect misspellings. */
  private static String normalized(String word) {
    return Normalizer.normalize(word, Normalizer.Form.NFKD)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[^a-z0-9]", "");
  }

  boolean isAbsent() {
    return node.isMissingNode() || node.isNull();
  }

  <T> @Nullable T orNull(Function<JsonField, T> read) {
    return isAbsent() ? null : read.apply(this);
  }

  <T> List<T> list(Function<JsonField, T> read) {
    if (!node.isArray()) {
      throw expected("a list");
    }
    return IntStream.range(0, node.size()).mapToObj(this::item).map(read).toList();
  }

  /** The seat's entry in a list that is indexed by seat. An absent list has absent entries. */
  JsonField of(Seat seat) {
    if (!isAbsent() && !node.isArray()) {
      throw expected("a list");
    }
    return item(seat.index());
  }

  private JsonField item(int index) {
    return new JsonField(path + "[" + index + "]", node.path(index));
  }

  String text() {
    if (!node.isTextual()) {
      throw expected("a string");
    }
    return node.textValue();
  }

  /**
   * Reads a value from a set that a newer server may extend. A known value must be spelt exactly.
   */
  String word(Collection<String> known) {
    String word = text();
    for (String each : known) {
      if (!each.equals(word) && normalized(each).equals(normalized(word))) {
        throw expected(Refusal.quote(each));
      }
    }
    return word;
  }

  <E extends Enum<E> & Named> String word(Class<E> known) {
    return word(Arrays.stream(known.getEnumConstants()).map(each -> each.id()).toList());
  }

  String id() {
    if (!text().matches("\\S+")) {
      throw expected("an id, with no spaces");
    }
    return text();
  }

  String commitment() {
    if (!text().matches("[0-9a-fA-F]{64}")) {
      throw expected("64 hex digits");
    }
    return text();
  }

  /** Accepts 3.0 for 3, because some JSON tools rewrite numbers that way. */
  int integer() {
    if (!node.canConvertToExactIntegral() || !node.canConvertToInt()) {
      throw expected("a whole number");
    }
    return node.intValue();
  }

  Seat seat() {
    int index = integer();
    if (index != 0 && index != 1) {
      throw expected("seat 0 or 1");
    }
    return Seat.of(index);
  }

  Cell cell() {
    return Cell.parse(text()).orElseThrow(() -> expected("a cell from A1 to J10"));
  }

  Secret secret() {
    if (!text().matches("[0-9a-fA-F]{32}")) {
      throw expected("32 hex digits");
    }
    return Secret.parse(text());
  }

  <E extends Enum<E> & Named> E choice(Class<E> type) {
    return Named.find(type, text()).orElseThrow(() -> expected("one of " + Named.choices(type)));
  }

  UnverifiableException expected(String what) {
    String name = path.isEmpty() ? "the record" : path;
    return new UnverifiableException(
        node.isMissingNode()
            ? name + " is missing"
            : name + " should be " + what + ", not " + shown());
  }

  private String shown() {
    if (node.isContainerNode()) {
      return node.isArray() ? "a list" : "an object";
    }
    return node.isTextual() ? Refusal.quote(node.textValue()) : node.asText();
  }
}
