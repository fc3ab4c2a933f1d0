package dev.wardroom.signup;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** It stays after its code has expired, to show that the account has never been used. */
@Entity
class FirstLogin extends PanacheEntityBase {
  @Id String playerId;
  String codeHash;
  Instant expiresAt;
}
