package dev.wardroom.faults.check;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** All that any client sent to one game or saw of it. It records, and judges nothing. */
public final class GameHistory {
  /** An event as it was first seen. */
  record Sighting(long digest, long seenAt) {}

  /** A turn that a player let run out on purpose. */
  record WalkOut(int seat, int turn) {}

  /** More time left than any clock of a run has. */
  record LongClock(long remainingMs, long seenAt) {}

  /** The time to place, the time that an outage gives back, and a little more. */
  private static final long LONGEST_CLOCK_MS = 125_000;

  /** By version. Each list has one entry, unless clients were shown different things. */
  final Map<Integer, List<Sighting>> sightings = new TreeMap<>();

  final List<Feed> feeds = new ArrayList<>();
  final List<Attempt> attempts = new ArrayList<>();
  final Set<WalkOut> walkOuts = new HashSet<>();
  final List<LongClock> longClocks = new ArrayList<>(0);
  final List<String> denials = new ArrayList<>(0);

  /** By seat: what its player's sockets had lately sent and heard when the clock ran out. */
  final Map<Integer, String> traffic = new TreeMap<>();

  private long lastSentAt;

  /** Returns the event's digest. */
  public long saw(int version, JsonNode event, long now) {
    long digest = Digest.of(event);
    List<Sighting> known = sightings.computeIfAbsent(version, unseen -> new ArrayList<>(1));
    if (known.stream().noneMatch(sighting -> sighting.digest() == digest)) {
      known.add(new Sighting(digest, now));
    }
    return digest;
  }

  public void sawClock(long remainingMs, long now) {
    if (remainingMs > LONGEST_CLOCK_MS) {
      longClocks.add(new LongClock(remainingMs, now));
    }
  }

  /** A client was told that the game does not exist. */
  public void deny(String how) {
    denials.add(how);
  }

  public void keepTraffic(int seat, String lines) {
    traffic.putIfAbsent(seat, lines);
  }

  public void sending(long now) {
    lastSentAt = now;
  }

  /** When anybody last sent it a move. */
  public long lastSentAt() {
    return lastSentAt;
  }

  List<Attempt> attemptsAt(Move move) {
    return attempts.stream().filter(attempt -> attempt.move().equals(move)).toList();
  }

  Optional<Long> firstSeen(int version) {
    return Optional.ofNullable(sightings.get(version)).map(known -> known.get(0).seenAt());
  }

  public Feed openFeed(String socket, long openedAt) {
    Feed feed = new Feed(socket, openedAt);
    feeds.add(feed);
    return feed;
  }

  public void add(Attempt attempt) {
    attempts.add(attempt);
  }

  public void walkOut(int seat, int turn) {
    walkOuts.add(new WalkOut(seat, turn));
  }

  public boolean isWalkedOutAt(int seat, int turn) {
    return walkOuts.contains(new WalkOut(seat, turn));
  }

  public boolean isWalkedOut() {
    return !walkOuts.isEmpty();
  }
}
