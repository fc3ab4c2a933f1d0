package dev.wardroom.account.session;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;

/** A logout that ends a provider's bearer tokens, which would otherwise work until they expire. */
@Entity
public class EndedLogin extends PanacheEntityBase {
  /** A session's id, or a player's for all the tokens that they were issued until then. */
  @Id String id;

  Instant endedAt;
}
