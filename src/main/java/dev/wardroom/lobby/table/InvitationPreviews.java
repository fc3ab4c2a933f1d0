package dev.wardroom.lobby.table;

import dev.wardroom.platform.http.LinkPreviews;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;

/** Describes a link to a table that has a seat free. */
@Singleton
final class InvitationPreviews implements LinkPreviews {
  private final Tables tables;

  InvitationPreviews(Tables tables) {
    this.tables = tables;
  }

  @Override
  public Set<String> pages() {
    return Set.of("game", "join");
  }

  @Override
  public Optional<Preview> of(String codeOrGame) {
    return Optional.of(tables.find(codeOrGame, ""))
        .filter(Tables.Table::open)
        .map(InvitationPreviews::describe);
  }

  private static Preview describe(Tables.Table table) {
    if (table.unlisted()) {
      return new Preview("An invitation to play Battleship", "Open the link to take your seat.");
    }
    return new Preview(
        table.host().name() + " invites you to play Battleship",
        "A %s game with the %s rules. Open the link to take your seat."
            .formatted(table.terms().rated() ? "rated" : "casual", table.terms().ruleset().id()));
  }
}
