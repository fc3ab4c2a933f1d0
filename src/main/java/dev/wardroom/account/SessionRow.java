package dev.wardroom.account;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;

/** A login. Only its token's hash is kept, so a copy of the database opens no session. */
@Entity
@Table(name = "session")
class SessionRow extends PanacheEntityBase {
  @Id String id;
  String tokenHash;
  String playerId;
  Instant createdAt;
}
