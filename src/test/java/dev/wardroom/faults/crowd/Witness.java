package dev.wardroom.faults.crowd;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.Entry;
import dev.wardroom.faults.check.Feed;
import dev.wardroom.faults.check.History;
import java.util.HashMap;
import java.util.Map;

/** Writes down what one socket is sent about games and chat, before any client acts on it. */
final class Witness {
  private final Map<String, Feed> feeds = new HashMap<>();
  private final History history;
  private final String socket;
  private final long openedAt;

  Witness(History history, String socket, long openedAt) {
    this.history = history;
    this.socket = socket;
    this.openedAt = openedAt;
  }

  void state(JsonNode frame, long now) {
    String game = frame.get("game").asText();
    int version = 0;
    long digest = 0;
    for (JsonNode event : frame.get("events")) {
      digest = history.game(game).saw(++version, event, now);
    }
    if (version != frame.get("version").asInt()) {
      history.oddity(socket + " got a state whose version is not its number of events: " + frame);
    }
    boolean setBack = frame.path("setBack").asBoolean();
    if (setBack) {
      history.count("sockets told of a set-back");
    }
    feed(game).add(setBack ? Feed.Kind.SET_BACK : Feed.Kind.STATE, version, digest, now);
    clock(frame, now);
  }

  void event(JsonNode frame, long now) {
    String game = frame.get("game").asText();
    int version = frame.get("version").asInt();
    long digest = history.game(game).saw(version, frame.get("event"), now);
    feed(game).add(Feed.Kind.EVENT, version, digest, now);
    clock(frame, now);
  }

  void clock(JsonNode frame, long now) {
    history.game(frame.get("game").asText()).sawClock(frame.path("remainingMs").asLong(), now);
  }

  void gone(JsonNode frame, long now) {
    String game = frame.get("game").asText();
    history.count("sockets told that a game is gone");
    history.game(game).deny(socket + " got " + frame);
    feed(game).add(Feed.Kind.GONE, 0, 0, now);
  }

  void message(JsonNode frame) {
    history.count("chat messages heard");
    history.confirm(Entry.message(frame.at("/from/id").asText(), frame.path("text").asText()));
  }

  void close(long now) {
    feeds.values().forEach(feed -> feed.close(now));
  }

  boolean hasSeen(String game) {
    return feeds.containsKey(game);
  }

  private Feed feed(String game) {
    return feeds.computeIfAbsent(game, id -> history.game(id).openFeed(socket, openedAt));
  }
}
