package dev.wardroom.faults.check;

import java.time.Duration;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.NavigableMap;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ConcurrentSkipListMap;

/** What was done to the servers, and when by the clients' clock. Thread-safe. */
public final class Timeline {
  private record Note(long at, String what) {}

  final Queue<SetBack> setBacks = new ConcurrentLinkedQueue<>();
  private final Queue<Note> notes = new ConcurrentLinkedQueue<>();

  /** How far ahead the database's clock is, from each moment on. */
  private final NavigableMap<Long, Long> offsets = new ConcurrentSkipListMap<>();

  public Timeline() {
    offsets.put(Long.MIN_VALUE, 0L);
  }

  /** For the evidence of a violation. No rule reads it. */
  public void note(long at, String what) {
    notes.add(new Note(at, what));
  }

  public void add(SetBack setBack) {
    setBacks.add(setBack);
  }

  public void clockJumped(long at, Duration offset) {
    offsets.put(at, offset.toMillis());
  }

  /** The least and the most that the database's clock was ahead in that time, in milliseconds. */
  LongSummaryStatistics offsetsBetween(long from, long to) {
    Collection<Long> inForce =
        offsets.subMap(offsets.floorKey(Math.min(from, to)), true, to, true).values();
    return inForce.stream().mapToLong(offset -> offset).summaryStatistics();
  }

  boolean hasJumpBetween(long from, long to) {
    return offsetsBetween(from, to).getCount() > 1;
  }

  List<String> notesBetween(long from, long to) {
    return notes.stream()
        .filter(note -> note.at() >= from && note.at() <= to)
        .map(note -> Instant.ofEpochMilli(note.at()) + " " + note.what())
        .toList();
  }
}
