package dev.wardroom.directory;

import dev.wardroom.account.Players;
import dev.wardroom.account.name.PlayerName;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Player;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;

/** Reads players by id, as they are now. */
@Singleton
final class Directory {
  /** This many fit in a URL. */
  static final int MAX_IDS = 300;

  private final Players players;

  Directory(Players players) {
    this.players = players;
  }

  /** Returns a client's ids without repeats, or throws a {@link Problem}. */
  static List<String> checked(List<String> ids, String field) {
    if (ids.size() > MAX_IDS || !ids.stream().allMatch(Ids::wellFormed)) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "player-ids",
          "\"{field}\" must be a list of at most {max} players' ids.",
          field,
          MAX_IDS);
    }
    return ids.stream().distinct().toList();
  }

  /**
   * Returns one player for each id, in order. An unknown id counts as a deleted guest's, because
   * their rows are removed.
   */
  List<Player> read(List<String> ids) {
    Map<String, Player> found = ids.isEmpty() ? Map.of() : players.byIds(ids);
    return ids.stream()
        .map(id -> found.getOrDefault(id, new Player(id, PlayerName.ANONYMOUS, Player.Kind.GUEST)))
        .toList();
  }
}
