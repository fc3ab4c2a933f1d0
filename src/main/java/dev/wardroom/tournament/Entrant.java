package dev.wardroom.tournament;

import dev.wardroom.tournament.model.EntryStatus;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
@Table(name = "tournament_entrant")
class Entrant extends PanacheEntityBase {
  @Id String id;
  String tournamentId;
  String playerId;
  boolean bot;

  @Enumerated(EnumType.STRING)
  EntryStatus status;

  /** The order of entry until the start. Null for somebody who was removed before then. */
  @Nullable Integer seed;

  /** Pairings lost by not turning up, since they last entered. */
  int noShows;

  /** When they entered, or finished their last pairing. */
  Instant freeAt;

  /** Set when the tournament finishes. */
  @Nullable Integer finalRank;

  boolean isActive() {
    return status == EntryStatus.ACTIVE;
  }
}
