package dev.wardroom.store;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;

/** A person's place in an unfinished game. A unique index allows each person one that is live. */
@Entity
@IdClass(HeldSeat.Key.class)
class HeldSeat extends PanacheEntityBase {
  record Key(String playerId, String gameId) {}

  @Id String playerId;
  @Id String gameId;
  boolean live;
}
