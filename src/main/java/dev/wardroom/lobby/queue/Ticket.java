package dev.wardroom.lobby.queue;

import dev.wardroom.platform.database.KnownValues;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Terms;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import org.hibernate.annotations.SQLRestriction;
import org.jspecify.annotations.Nullable;

/** A place in the queue. A player has at most one. */
@Entity
@SQLRestriction(KnownValues.RULESET)
class Ticket extends PanacheEntityBase {
  @Id String playerId;

  /** Changes whenever the terms do, so that a pairing made for the old terms fails. */
  String id;

  @Enumerated(EnumType.STRING)
  Ruleset ruleset;

  boolean rated;
  int turnSeconds;

  /** Bots have a queue of their own. */
  boolean bot;

  double rating;
  @Nullable String lastOpponentId;
  Instant createdAt;

  Terms terms() {
    return new Terms(ruleset, rated, turnSeconds);
  }
}
