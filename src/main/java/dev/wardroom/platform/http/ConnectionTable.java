package dev.wardroom.platform.http;

import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Counts HTTP connections and the memory that they hold. Past a limit it evicts the one that has
 * kept the server waiting longest, so slow clients cannot keep a quick one out. An address that
 * holds much of the memory loses its own first. Thread-safe.
 */
final class ConnectionTable {
  private final long maxPerAddress;
  private final long maxBytes;
  private final BooleanSupplier outOfFiles;
  private final Group node = new Group();
  private final Map<String, Group> addresses = new HashMap<>();

  /** The addresses that hold over a quarter of the memory. */
  private final Set<Group> heavy = new LinkedHashSet<>();

  private long bytes;

  private static final class Group {
    /** Those that wait for their client, the one that has waited longest first. */
    final Set<Entry> waiting = new LinkedHashSet<>();

    int size;
    long bytes;
  }

  /** One connection's place in the table. */
  final class Entry {
    private final Optional<String> address;
    private final Group neighbours;
    private final Consumer<Problem> evict;
    private long held;
    private boolean removed;

    private Entry(Optional<String> address, Consumer<Problem> evict) {
      this.address = address;
      this.neighbours =
          address
              .map(key -> addresses.computeIfAbsent(key, same -> new Group()))
              .orElseGet(Group::new);
      this.evict = evict;
    }

    /** Notes that the server now waits for the client, counting from this moment, or does not. */
    void setWaiting(boolean waiting) {
      synchronized (ConnectionTable.this) {
        node.waiting.remove(this);
        neighbours.waiting.remove(this);
        if (waiting && !removed) {
          node.waiting.add(this);
          neighbours.waiting.add(this);
        }
      }
    }

    /** Notes how much memory it holds while it waits. Others may be evicted for that. */
    void setBytes(long now) {
      synchronized (ConnectionTable.this) {
        if (!removed) {
          hold(now);
          while (bytes > maxBytes && !node.waiting.isEmpty()) {
            evictOldest(
                heavy.stream().filter(group -> group.waiting.size() > 1).findFirst().orElse(node),
                Failures.busy());
          }
        }
      }
    }

    private void hold(long now) {
      bytes += now - held;
      neighbours.bytes += now - held;
      held = now;
      if (neighbours.bytes > maxBytes / 4) {
        heavy.add(neighbours);
      } else {
        heavy.remove(neighbours);
      }
    }

    void remove() {
      synchronized (ConnectionTable.this) {
        if (!removed) {
          removed = true;
          setWaiting(false);
          hold(0);
          node.size--;
          if (--neighbours.size == 0) {
            address.ifPresent(addresses::remove);
          }
        }
      }
    }
  }

  ConnectionTable(long maxPerAddress, long maxBytes, BooleanSupplier outOfFiles) {
    this.maxPerAddress = maxPerAddress;
    this.maxBytes = maxBytes;
    this.outOfFiles = outOfFiles;
  }

  /**
   * Adds a connection that waits for its first request.
   *
   * @param address empty for a proxy's, which count only towards the node's limits
   * @param evict must close it without blocking. It is called under the table's lock, on any thread
   */
  synchronized Entry add(Optional<String> address, Consumer<Problem> evict) {
    Entry entry = new Entry(address, evict);
    node.size++;
    entry.neighbours.size++;
    entry.setWaiting(true);
    if (entry.neighbours.size > maxPerAddress) {
      evictOldest(entry.neighbours, Quota.tooMany("connections"));
    } else if (outOfFiles.getAsBoolean()) {
      evictOldest(node, Failures.busy());
    }
    return entry;
  }

  synchronized int size() {
    return node.size;
  }

  private static void evictOldest(Group group, Problem why) {
    Entry oldest = group.waiting.iterator().next();
    oldest.remove();
    oldest.evict.accept(why);
  }
}
