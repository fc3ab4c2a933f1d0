package dev.wardroom.room;

import dev.wardroom.platform.Frame;
import dev.wardroom.platform.Json;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.PublicEvent;
import dev.wardroom.rules.Shot;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Writes a shot's frame without Jackson. Nearly all frames are shots, and Jackson takes as long
 * over one as the rules and the log together. A test checks that the output matches Jackson's.
 */
final class ShotFrames {
  /** Caches the JSON of shots that sink nothing, of which there are only 600. */
  private static final Map<Shot, String> PLAIN_SHOTS = new ConcurrentHashMap<>();

  private ShotFrames() {}

  /** Builds the frame. The game's id is alphanumeric, so it needs no escaping. */
  static Frame of(
      String gameId, int version, PublicEvent.Fired fired, Next next, @Nullable Long remainingMs) {
    StringBuilder json =
        new StringBuilder(256)
            .append("{\"type\":\"game.event\",\"game\":\"")
            .append(gameId)
            .append("\",\"version\":")
            .append(version)
            .append(",\"event\":{\"kind\":\"fired\",\"at\":")
            .append(fired.at())
            .append(",\"seat\":")
            .append(fired.seat().index())
            .append(",\"turn\":")
            .append(fired.turn())
            .append(",\"shots\":[");
    for (int index = 0; index < fired.shots().size(); index++) {
      Shot shot = fired.shots().get(index);
      json.append(index == 0 ? "" : ",")
          .append(
              shot.ship() == null
                  ? PLAIN_SHOTS.computeIfAbsent(shot, Json::write)
                  : Json.write(shot));
    }
    json.append("]},\"next\":{\"seat\":")
        .append(next.seat().index())
        .append(",\"turn\":")
        .append(next.turn())
        .append(",\"shots\":")
        .append(next.shots())
        .append("},\"remainingMs\":")
        .append(remainingMs)
        .append('}');
    return Frame.ofJson(json.toString());
  }
}
