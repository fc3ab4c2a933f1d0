package dev.wardroom.room;

import dev.wardroom.rules.Event;
import dev.wardroom.store.Change;
import dev.wardroom.store.StoredGame;
import java.util.Base64;
import java.util.Optional;

/**
 * The notification that tells other nodes of a write to a game. For a shot it carries the new log
 * bytes, which saves them a read. Other events are left out, because fleets are secret and any
 * database user can LISTEN.
 *
 * @param shot the log's new bytes in Base64, or empty
 * @param checksum the checksum of the log before the shot, or empty. Release 0.1 sends none
 */
record GameNotification(String gameId, int revision, long deadline, String shot, String checksum) {
  static GameNotification of(Change change) {
    StoredGame after = change.after();
    boolean shot =
        change.isMove()
            && after.game().version() > change.before().game().version()
            && change.events().stream().allMatch(Event.Fired.class::isInstance);
    return shot
        ? new GameNotification(
            after.game().id(),
            after.revision(),
            after.deadline(),
            Base64.getEncoder().encodeToString(change.logTail()),
            checksumOf(change.before()))
        : withoutShot(after);
  }

  static GameNotification withoutShot(StoredGame stored) {
    return new GameNotification(stored.game().id(), stored.revision(), stored.deadline(), "", "");
  }

  /** Ignores extra fields at the end, which a later release may add. */
  static GameNotification parse(String line) {
    String[] fields = line.split(" ", -1);
    return new GameNotification(
        fields[0],
        Integer.parseInt(fields[1]),
        Long.parseLong(fields[2]),
        fields[3],
        fields.length > 4 ? fields[4] : "");
  }

  String line() {
    return gameId
        + " "
        + revision
        + " "
        + deadline
        + " "
        + shot
        + (shot.isEmpty() ? "" : " " + checksum);
  }

  /** Returns the new revision, if this carries a shot that directly follows {@code known}. */
  Optional<StoredGame> after(StoredGame known) {
    return known.revision() + 1 == revision && checksum.equals(checksumOf(known))
        ? Optional.of(known.appending(Base64.getDecoder().decode(shot), deadline))
        : Optional.empty();
  }

  private static String checksumOf(StoredGame stored) {
    return Long.toHexString(stored.log().checksum());
  }
}
