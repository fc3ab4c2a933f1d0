package dev.wardroom.account;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** The sanctions that a deleted single sign-on user gets back if they return in time. */
@Entity
@IdClass(HeldIdentity.Key.class)
class HeldIdentity extends PanacheEntityBase {
  record Key(String playerId, Hold cause) {}

  /** The deleted player. */
  @Id String playerId;

  @Id
  @Enumerated(EnumType.STRING)
  Hold cause;

  /** A hash of the provider's issuer and subject. */
  String identity;

  @Nullable String banReason;
  @Nullable Instant mutedUntil;
  boolean offBoards;
  Instant heldUntil;
}
