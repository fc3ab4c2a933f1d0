package dev.wardroom.recovery;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

@Entity
class RecoveryCode extends PanacheEntityBase {
  @Id String playerId;
  String codeHash;
  Instant createdAt;
}
