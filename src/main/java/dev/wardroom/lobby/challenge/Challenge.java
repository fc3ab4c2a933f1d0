package dev.wardroom.lobby.challenge;

import dev.wardroom.lobby.OfferEnd;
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

@Entity
@SQLRestriction(KnownValues.RULESET)
class Challenge extends PanacheEntityBase {

  @Id String id;
  String fromId;
  String toId;

  @Enumerated(EnumType.STRING)
  Ruleset ruleset;

  boolean rated;
  @Nullable Integer turnSeconds;
  Instant expiresAt;

  @Enumerated(EnumType.STRING)
  @Nullable OfferEnd closed;

  @Nullable String gameId;

  Terms terms() {
    return new Terms(ruleset, rated, turnSeconds);
  }
}
