package dev.wardroom.room;

import dev.wardroom.rules.Event;
import dev.wardroom.store.Change;
import dev.wardroom.store.StoredGame;
import java.util.Base64;
import java.util.Optional;

/**
 * What a node tells the others of a write. A shot comes with its bytes of the log, so that they
 * need not read the row. Nothing else does: any user of the database may listen, and fleets are
 * secret.
 *
 * @param shot the log's new bytes in Base64, or empty
 * @param checksum of the log that the shot was fired on, or empty. Release 0.1 sends none
 */
record GameNews(String gameId, int revision, long deadline, String shot, String checksum) {
  static GameNews of(Change change) {
    StoredGame after = change.after();
    boolean shot =
        change.isMove()
            && after.game().version() > change.before().game().version()
            && change.events().stream().allMatch(Event.Fired.class::isInstance);
    return shot
        ? new GameNews(
            after.game().id(),
            after.revision(),
            after.deadline(),
            Base64.getEncoder().encodeToString(change.logTail()),
            checksumOf(change.before()))
        : withoutShot(after);
  }

  static GameNews withoutShot(StoredGame stored) {
    return new GameNews(stored.game().id(), stored.revision(), stored.deadline(), "", "");
  }

  /** A later release may add fields at the end. */
  static GameNews parse(String line) {
    String[] fields = line.split(" ", -1);
    return new GameNews(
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

  /** The revision that it tells of, if that is a shot which was fired on exactly {@code known}. */
  Optional<StoredGame> after(StoredGame known) {
    return known.revision() + 1 == revision && checksum.equals(checksumOf(known))
        ? Optional.of(known.appending(Base64.getDecoder().decode(shot), deadline))
        : Optional.empty();
  }

  private static String checksumOf(StoredGame stored) {
    return Long.toHexString(stored.log().checksum());
  }
}
