package dev.wardroom.rules;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** An enum whose constants have a lower-case id in the protocol, such as {@code sea-battle}. */
public interface Named {
  String name();

  default String id() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }

  static <E extends Enum<E> & Named> Optional<E> find(Class<E> type, String id) {
    return Arrays.stream(type.getEnumConstants()).filter(value -> value.id().equals(id)).findAny();
  }

  /** Every name of the type, for a message that lists the choices. */
  static <E extends Enum<E> & Named> String choices(Class<E> type) {
    return Arrays.stream(type.getEnumConstants())
        .map(value -> value.id())
        .collect(Collectors.joining(", "));
  }
}
