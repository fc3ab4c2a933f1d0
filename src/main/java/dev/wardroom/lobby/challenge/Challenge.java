package dev.wardroom.lobby.challenge;

import dev.wardroom.platform.database.Known;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Terms;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import org.hibernate.annotations.SQLRestriction;
import org.jspecify.annotations.Nullable;

@Entity
@SQLRestriction(Known.RULESET)
public class Challenge extends PanacheEntityBase {

  public static final Duration LIVE_LIFE = Duration.ofMinutes(2);
  private static final Duration SLOW_LIFE = Duration.ofDays(7);

  /** Why a challenge or a rematch offer is no longer open. */
  public enum Closed implements Named {
    ACCEPTED,
    DECLINED,
    CANCELLED,
    REPLACED,
    EXPIRED
  }

  @Id String id;
  String fromId;
  String toId;

  @Enumerated(EnumType.STRING)
  Ruleset ruleset;

  boolean rated;
  @Nullable Integer turnSeconds;
  Instant expiresAt;

  @Enumerated(EnumType.STRING)
  @Nullable Closed closed;

  @Nullable String gameId;

  Terms terms() {
    return new Terms(ruleset, rated, turnSeconds);
  }

  /** How long a challenge or a rematch offer on these terms stays open. */
  public static Duration life(Terms terms) {
    return terms.liveBetweenPeople() ? LIVE_LIFE : SLOW_LIFE;
  }
}
