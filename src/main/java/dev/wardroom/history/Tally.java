package dev.wardroom.history;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;

/** A player's running totals, against people or against the CPU. */
@Entity
@IdClass(Tally.Key.class)
class Tally extends PanacheEntityBase {
  record Key(String playerId, boolean againstCpu) {}

  @Id String playerId;
  @Id boolean againstCpu;
  int games;
  int wins;
  int fleetsSunk;
  long shotsToSink;
  int streak;
  int bestStreak;

  static Tally of(String playerId, boolean againstCpu) {
    return Tally.<Tally>findByIdOptional(new Key(playerId, againstCpu)).orElseGet(Tally::new);
  }
}
