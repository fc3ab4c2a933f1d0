package dev.wardroom.lobby.table;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** A table's short code. */
@Entity
class Invitation extends PanacheEntityBase {
  @Id String code;
  String gameId;
  Instant createdAt;
}
