package dev.wardroom.account.session;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/**
 * Records a logout that revokes an identity provider's bearer tokens, which would otherwise work
 * until they expire.
 */
@Entity
public class EndedLogin extends PanacheEntityBase {
  /**
   * A session's id, or a player's id to revoke all tokens issued to them before {@code endedAt}.
   */
  @Id String id;

  Instant endedAt;
}
