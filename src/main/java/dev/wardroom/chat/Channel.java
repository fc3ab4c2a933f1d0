package dev.wardroom.chat;

import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.Status;
import org.jspecify.annotations.Nullable;

/**
 * Where a message goes. A game has two channels, so that spectators cannot advise its players.
 *
 * @param id of the game or the group, or null for the lobby
 */
public record Channel(Kind kind, @Nullable String id) {
  static final Channel LOBBY = new Channel(Kind.LOBBY, null);

  /** The audience of a channel. */
  public enum Kind implements Named {
    LOBBY,
    PLAYERS,
    SPECTATORS,
    /** See {@link ChatGroups}. */
    GROUP
  }

  /** Returns the game's channel that this player may use, or throws a {@link Problem}. */
  static Channel of(Game game, Player player) {
    if (game.seatOf(player.id()).isPresent()) {
      return new Channel(Kind.PLAYERS, game.id());
    }
    // A spectator of a waiting table could take its seat later, and still read the spectators'
    // channel.
    if (game.status() == Status.WAITING) {
      throw new Problem(
          Refusal.Code.NOT_STARTED,
          "spectator-chat",
          "Spectators can chat once both seats are filled.");
    }
    return new Channel(Kind.SPECTATORS, game.id());
  }

  @Nullable String game() {
    return kind == Kind.GROUP ? null : id;
  }

  @Nullable String group() {
    return kind == Kind.GROUP ? id : null;
  }

  /** Its key in the chat's feed. */
  String key() {
    return id == null ? kind.id() : kind.id() + " " + id;
  }
}
