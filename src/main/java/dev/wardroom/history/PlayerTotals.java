package dev.wardroom.history;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.Table;

/** A player's running totals, against people or against the CPU. */
@Entity
@Table(name = "tally")
@IdClass(PlayerTotals.Key.class)
class PlayerTotals extends PanacheEntityBase {
  record Key(String playerId, boolean againstCpu) {}

  @Id String playerId;
  @Id boolean againstCpu;
  int games;
  int wins;
  int fleetsSunk;
  long shotsToSink;
  int streak;
  int bestStreak;

  static PlayerTotals of(String playerId, boolean againstCpu) {
    return PlayerTotals.<PlayerTotals>findByIdOptional(new Key(playerId, againstCpu))
        .orElseGet(PlayerTotals::new);
  }
}
