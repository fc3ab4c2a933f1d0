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
 * One of the lobby's capped lists, and which of its keys clients have yet to hear about. A change
 * is sent as the key's present value, so it is right for a client that joined at any time. Not
 * thread-safe.
 */
final class Roster<T> {
  /** An entry to add or replace, or with none, a key to remove. */
  record Change<T>(String key, @Nullable T entry) {}

  private final int cap;
  private final Function<T, String> keyOf;
  private final Set<String> untold = new LinkedHashSet<>();
  private Map<String, T> entries = Map.of();

  Roster(int cap, Function<T, String> keyOf) {
    this.cap = cap;
    this.keyOf = keyOf;
  }

  /** {@code source} is given the keys listed so far, and the cap. */
  void refresh(BiFunction<Collection<String>, Integer, List<T>> source) {
    // While clients are far behind nothing new is listed, so the backlog stays bounded.
    boolean admitting = untold.size() < 2 * cap;
    Map<String, T> latest = new LinkedHashMap<>();
    for (T entry : source.apply(entries.keySet(), cap)) {
      String key = keyOf.apply(entry);
      if (admitting || entries.containsKey(key)) {
        latest.put(key, entry);
      }
    }
    Stream.concat(entries.keySet().stream(), latest.keySet().stream())
        .filter(key -> !Objects.equals(entries.get(key), latest.get(key)))
        .forEach(untold::add);
    entries = latest;
  }

  List<T> entries() {
    return List.copyOf(entries.values());
  }

  /** The change that has waited longest. */
  Optional<Change<T>> takeChange() {
    Optional<String> key = untold.stream().findFirst();
    key.ifPresent(untold::remove);
    return key.map(each -> new Change<>(each, entries.get(each)));
  }

  void forgetChanges() {
    untold.clear();
  }
}
