package dev.wardroom.signup;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

@Entity
class SignupCode extends PanacheEntityBase {
  @Id String id;
  String codeHash;
  String reason;
  int uses;
  int used;
  Instant createdAt;
  Instant expiresAt;
}
