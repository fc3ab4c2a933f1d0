package dev.wardroom.account.device;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

@Entity
class DeviceCode extends PanacheEntityBase {
  @Id String codeHash;

  /** The session that asked for the code. The database deletes the code with it. */
  String sessionId;

  String playerId;
  Instant expiresAt;
}
