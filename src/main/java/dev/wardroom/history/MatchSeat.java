package dev.wardroom.history;

import dev.wardroom.platform.database.Known;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.Page;
import dev.wardroom.rules.Ruleset;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.hibernate.annotations.SQLRestriction;
import org.jspecify.annotations.Nullable;

/** One person's side of a finished game. */
@Entity
@SQLRestriction(Known.RULESET)
@IdClass(MatchSeat.Key.class)
class MatchSeat extends PanacheEntityBase {
  record Key(String gameId, String playerId) {}

  @Id String gameId;
  @Id String playerId;
  String opponentId;

  @Enumerated(EnumType.STRING)
  Ruleset ruleset;

  Instant endedAt;
  boolean unlisted;
  boolean placed;

  /** Null where the game counts for nobody: aborted or assisted. */
  @Nullable Boolean won;

  /** Rated, and given up before it was really played. */
  boolean endedEarly;

  /** Rated and live, and this player let the clock run out. */
  boolean abandoned;

  /** It ended while the player was away, and they have not been told. */
  boolean missed;

  /** Whether it has the two ratings. */
  boolean rated;

  @Nullable Double ratingBefore;
  @Nullable Double ratingAfter;

  Cursor position() {
    return Cursor.at(endedAt, gameId);
  }

  /** One page, newest first, of those of a player's matches that meet a condition. */
  static Page<MatchSeat> page(String playerId, String condition, Optional<Cursor> after, int size) {
    Cursor before = after.orElse(Cursor.LATEST);
    List<MatchSeat> rows =
        MatchSeat.<MatchSeat>find(
                "playerId = ?1 and (endedAt, gameId) < (?2, ?3) and "
                    + condition
                    + " order by endedAt desc, gameId desc",
                playerId,
                before.time(),
                before.id())
            .range(0, size)
            .list();
    return Page.cut(rows, size, MatchSeat::position);
  }
}
