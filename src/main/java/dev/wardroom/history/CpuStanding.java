package dev.wardroom.history;

import dev.wardroom.platform.database.KnownValues;
import dev.wardroom.rules.Ruleset;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.util.Objects;
import org.hibernate.annotations.SQLRestriction;
import org.jspecify.annotations.Nullable;

/** A player's results against one CPU level in one ruleset. */
@Entity
@SQLRestriction(KnownValues.RULESET)
@IdClass(CpuStanding.Key.class)
class CpuStanding extends PanacheEntityBase {
  private static final int MAX_LOSSES = 999_999;

  record Key(String playerId, Ruleset ruleset, String level) {}

  @Id String playerId;

  @Id
  @Enumerated(EnumType.STRING)
  Ruleset ruleset;

  @Id String level;
  int games;
  int wins;
  @Nullable Integer fewestShots;
  double score;

  static void record(Key key, boolean won, int shots) {
    CpuStanding standing =
        CpuStanding.<CpuStanding>findByIdOptional(key).orElseGet(CpuStanding::new);
    standing.playerId = key.playerId();
    standing.ruleset = key.ruleset();
    standing.level = key.level();
    standing.games++;
    if (won) {
      standing.wins++;
      standing.fewestShots =
          Math.min(shots, Objects.requireNonNullElse(standing.fewestShots, shots));
    }
    // One sortable number encodes the order: most wins, then fewest losses, then fewest shots.
    standing.score =
        standing.wins * 1e9
            - Math.min(standing.games - standing.wins, MAX_LOSSES) * 1e3
            - Objects.requireNonNullElse(standing.fewestShots, 0);
    standing.persist();
  }
}
