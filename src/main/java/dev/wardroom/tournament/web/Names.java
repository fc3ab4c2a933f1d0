package dev.wardroom.tournament.web;

import dev.wardroom.account.Players;
import dev.wardroom.account.name.PlayerName;
import dev.wardroom.bot.Level;
import dev.wardroom.rules.Player;
import dev.wardroom.tournament.model.Cpus;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The current names of some entrants, read in one query. */
final class Names {
  private final Map<String, Player> known;

  Names(Players players, Stream<String> ids) {
    this.known = players.byIds(ids.distinct().toList());
  }

  /** A deleted guest's row may be gone altogether. */
  Player of(String id) {
    return Optional.ofNullable(known.get(id))
        .or(() -> Cpus.levelOf(id).map(Level::player))
        .orElseGet(() -> new Player(id, PlayerName.ANONYMOUS, Player.Kind.GUEST));
  }

  @Nullable Player orNull(@Nullable String id) {
    return id == null ? null : of(id);
  }
}
