package dev.wardroom.platform.concurrent;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;

/** Listeners by key. Thread-safe; a key takes no memory once its last listener has gone. */
public final class Subscriptions<K, L> {
  private final ConcurrentMap<K, Set<L>> listeners = new ConcurrentHashMap<>();

  public void add(K key, L listener) {
    listeners.compute(
        key,
        (unused, present) -> {
          Set<L> set = present == null ? ConcurrentHashMap.newKeySet(1) : present;
          set.add(listener);
          return set;
        });
  }

  public void remove(K key, L listener) {
    listeners.computeIfPresent(
        key,
        (unused, set) -> {
          set.remove(listener);
          return set.isEmpty() ? null : set;
        });
  }

  /** A live view, which is safe to walk while it changes. */
  public Set<L> of(K key) {
    return listeners.getOrDefault(key, Set.of());
  }

  public Set<K> keys() {
    return listeners.keySet();
  }
}
