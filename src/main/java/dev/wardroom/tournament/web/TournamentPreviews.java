package dev.wardroom.tournament.web;

import dev.wardroom.platform.http.LinkPreviews;
import dev.wardroom.tournament.Snapshots;
import dev.wardroom.tournament.model.Snapshot;
import jakarta.inject.Singleton;
import java.util.Optional;
import java.util.Set;

/** Describes a link to a public tournament, or to its big screen. */
@Singleton
final class TournamentPreviews implements LinkPreviews {
  private final Snapshots snapshots;

  TournamentPreviews(Snapshots snapshots) {
    this.snapshots = snapshots;
  }

  @Override
  public Set<String> pages() {
    return Set.of("tournament", "screen");
  }

  @Override
  public Optional<Preview> of(String id) {
    return Optional.of(snapshots.of(id).head())
        .filter(head -> !head.rules().unlisted())
        .map(TournamentPreviews::describe);
  }

  private static Preview describe(Snapshot.Head head) {
    String format =
        switch (head.rules().format()) {
          case ROUND_ROBIN -> "A round-robin";
          case KNOCKOUT -> "A knockout";
          case SWISS -> "A Swiss";
          case ARENA -> "An arena";
        };
    String state =
        switch (head.status()) {
          case OPEN -> "Open the link to enter.";
          case RUNNING -> "Follow it as it is played.";
          case FINISHED -> "See the final standings.";
          case CANCELLED -> "It was cancelled.";
        };
    return new Preview(
        head.name(),
        "%s Battleship tournament with %d %s. %s"
            .formatted(
                format, head.entrants(), head.entrants() == 1 ? "entrant" : "entrants", state));
  }
}
