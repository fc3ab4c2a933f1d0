package dev.wardroom.faults.check;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.Violation.Rule;
import java.util.List;
import java.util.function.Consumer;

/** Whatever anybody was shown is stored, or is known to have been lost in a failover. */
final class SightingCheck {
  private SightingCheck() {}

  /** {@code events} are the stored ones, as clients are shown them. */
  static void run(
      String game,
      List<JsonNode> events,
      GameHistory seen,
      LostEvents lost,
      Consumer<Violation> found) {
    seen.sightings.forEach(
        (version, sightings) -> {
          List<Long> shown =
              sightings.stream()
                  .map(GameHistory.Sighting::digest)
                  .filter(digest -> lost.find(version, digest).isEmpty())
                  .toList();
          if (shown.isEmpty()) {
            return;
          }
          String where = "game " + game + ", version " + version;
          if (version > events.size()) {
            found.accept(Rule.LOST_MOVE.by("shown but not stored: " + where));
          } else if (!shown.equals(List.of(Digest.of(events.get(version - 1))))) {
            found.accept(
                Rule.FORKED_HISTORY.by(
                    where + " was shown as other than " + events.get(version - 1)));
          }
        });
  }
}
