package dev.wardroom.lobby;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One of the lobby's capped lists, with the keys whose changes have not been sent yet. A change
 * carries the key's current value, so it is correct for a client that joined at any time. Not
 * thread-safe.
 */
final class CappedList<T> {
  /** An entry to add or replace, or a key to remove if {@code entry} is null. */
  record Change<T>(String key, @Nullable T entry) {}

  private final int cap;
  private final Function<T, String> keyOf;
  private final Set<String> unsent = new LinkedHashSet<>();
  private Map<String, T> entries = Map.of();

  CappedList(int cap, Function<T, String> keyOf) {
    this.cap = cap;
    this.keyOf = keyOf;
  }

  /** Reloads the list from {@code source}, which is given the keys listed so far and the cap. */
  void refresh(BiFunction<Collection<String>, Integer, List<T>> source) {
    // No new entries are admitted while many changes are unsent, so that the backlog stays bounded.
    boolean admitting = unsent.size() < 2 * cap;
    Map<String, T> latest = new LinkedHashMap<>();
    for (T entry : source.apply(entries.keySet(), cap)) {
      String key = keyOf.apply(entry);
      if (admitting || entries.containsKey(key)) {
        latest.put(key, entry);
      }
    }
    Stream.concat(entries.keySet().stream(), latest.keySet().stream())
        .filter(key -> !Objects.equals(entries.get(key), latest.get(key)))
        .forEach(unsent::add);
    entries = latest;
  }

  List<T> entries() {
    return List.copyOf(entries.values());
  }

  /** Removes and returns the oldest unsent change. */
  Optional<Change<T>> takeChange() {
    Optional<String> key = unsent.stream().findFirst();
    key.ifPresent(unsent::remove);
    return key.map(each -> new Change<>(each, entries.get(each)));
  }

  void forgetChanges() {
    unsent.clear();
  }
}
