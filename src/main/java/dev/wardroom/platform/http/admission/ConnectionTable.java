package dev.wardroom.platform.http.admission;

import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Quota;
import dev.wardroom.rules.Explanation.Term;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * Counts HTTP connections and the memory that they hold. Past a limit it evicts the connection that
 * has kept the server waiting longest, so slow clients cannot lock out a fast one. An address that
 * holds much of the memory is evicted from first. Thread-safe.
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
    /** The connections that are waiting for their client, longest wait first. */
    final Set<Entry> waiting = new LinkedHashSet<>();

    int size;
    long bytes;
  }

  /** One connection's place in the table. */
  final class Entry {
    private final Optional<String> address;
    private final Group sameAddress;
    private final Consumer<Problem> evict;
    private long held;
    private boolean removed;

    private Entry(Optional<String> address, Consumer<Problem> evict) {
      this.address = address;
      this.sameAddress =
          address
              .map(key -> addresses.computeIfAbsent(key, same -> new Group()))
              .orElseGet(Group::new);
      this.evict = evict;
    }

    /** Records whether the server is waiting for the client. A wait is counted from this call. */
    void setWaiting(boolean waiting) {
      synchronized (ConnectionTable.this) {
        node.waiting.remove(this);
        sameAddress.waiting.remove(this);
        if (waiting && !removed) {
          node.waiting.add(this);
          sameAddress.waiting.add(this);
        }
      }
    }

    /**
     * Records the connection's memory use, and evicts connections while the total is over the
     * limit.
     */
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
      sameAddress.bytes += now - held;
      held = now;
      if (sameAddress.bytes > maxBytes / 4) {
        heavy.add(sameAddress);
      } else {
        heavy.remove(sameAddress);
      }
    }

    void remove() {
      synchronized (ConnectionTable.this) {
        if (!removed) {
          removed = true;
          setWaiting(false);
          hold(0);
          node.size--;
          if (--sameAddress.size == 0) {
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
   * @param address empty for a proxy, whose connections count only towards the node's limits
   * @param evict closes the connection without blocking. It is called under the table's lock, on
   *     any thread
   */
  synchronized Entry add(Optional<String> address, Consumer<Problem> evict) {
    Entry entry = new Entry(address, evict);
    node.size++;
    entry.sameAddress.size++;
    entry.setWaiting(true);
    if (entry.sameAddress.size > maxPerAddress) {
      evictOldest(entry.sameAddress, Quota.tooMany(new Term("connection", "connections")));
    } else if (outOfFiles.getAsBoolean()) {
      evictOldest(node, Failures.busy());
    }
    return entry;
  }

  synchronized int size() {
    return node.size;
  }

  private static void evictOldest(Group group, Problem problem) {
    Entry oldest = group.waiting.iterator().next();
    oldest.remove();
    oldest.evict.accept(problem);
  }
}
