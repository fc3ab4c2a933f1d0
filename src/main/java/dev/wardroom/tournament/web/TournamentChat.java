package dev.wardroom.tournament.web;

import dev.wardroom.chat.ChatGroups;
import dev.wardroom.rules.Player;
import dev.wardroom.tournament.Snapshots;
import dev.wardroom.tournament.model.TournamentError;
import jakarta.inject.Singleton;
import java.util.List;

/** Gives each tournament a chat, in which all who can see it may speak, unless it removed them. */
@Singleton
final class TournamentChat implements ChatGroups {
  private final Snapshots snapshots;

  TournamentChat(Snapshots snapshots) {
    this.snapshots = snapshots;
  }

  @Override
  public boolean has(String group) {
    return !snapshots.revisionsOf(List.of(group)).isEmpty();
  }

  @Override
  public void checkMaySpeak(Player player, String group) {
    if (snapshots.hasRemoved(group, player.id())) {
      throw TournamentError.removed();
    }
  }
}
