package dev.wardroom.history;

import dev.wardroom.platform.database.KnownValues;
import dev.wardroom.rating.Glicko2;
import dev.wardroom.rating.RankedRating;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.IdClass;
import jakarta.persistence.LockModeType;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import org.hibernate.annotations.SQLRestriction;

/** A player's rating in one ruleset. The database's triggers keep the week's counts. */
@Entity
@SQLRestriction(KnownValues.RULESET)
@IdClass(Standing.Key.class)
class Standing extends PanacheEntityBase {
  record Key(String playerId, Ruleset ruleset) {}

  @Id String playerId;

  @Id
  @Enumerated(EnumType.STRING)
  Ruleset ruleset;

  /** Bots have a leaderboard of their own. */
  boolean bot;

  double rating;
  double deviation;
  double volatility;

  /** What the boards are ordered by. See {@link RankedRating}. */
  double score;

  /** The time up to which the deviation has grown with idleness. */
  Instant agedAt;

  int games;
  int wins;
  LocalDate month;
  int monthGames;
  int monthWins;

  /**
   * Locks and loads these players' standings in one query, so that {@link #of} finds them cached.
   */
  static void lockAll(List<String> playerIds) {
    find("playerId in ?1", playerIds).withLock(LockModeType.PESSIMISTIC_WRITE).list();
  }

  /** Returns the player's standing, or a new one. Call {@link #lockAll} first. */
  static Standing of(Player player, Ruleset ruleset, Instant now) {
    Standing standing = findById(new Key(player.id(), ruleset));
    if (standing == null) {
      standing = new Standing();
      standing.playerId = player.id();
      standing.bot = !player.person();
      standing.ruleset = ruleset;
      standing.agedAt = now;
      standing.month = monthOf(now);
      standing.set(RankedRating.INITIAL);
    }
    return standing;
  }

  static LocalDate monthOf(Instant time) {
    return LocalDate.ofInstant(time, ZoneOffset.UTC).withDayOfMonth(1);
  }

  Rating current() {
    return new Rating(rating, deviation, volatility);
  }

  /** The rating as it is once the days up to {@code now} have widened its deviation. */
  Rating at(Instant now) {
    return Glicko2.idle(current(), idleDays(now));
  }

  /** Grows the deviation for each whole day without a game. */
  void age(Instant now) {
    long days = idleDays(now);
    if (days > 0) {
      set(ranked().idle(days));
      agedAt = agedAt.plus(Duration.ofDays(days));
    }
  }

  void record(Rating opponent, boolean won, Instant now) {
    set(ranked().after(opponent, won, idleDays(now)));
    agedAt = now;
    if (!month.equals(monthOf(now))) {
      month = monthOf(now);
      monthGames = 0;
      monthWins = 0;
    }
    games++;
    monthGames++;
    wins += won ? 1 : 0;
    monthWins += won ? 1 : 0;
    persist();
  }

  private long idleDays(Instant now) {
    return Math.max(0, Duration.between(agedAt, now).toDays());
  }

  private RankedRating ranked() {
    return new RankedRating(current(), score);
  }

  private void set(RankedRating to) {
    rating = to.rating().value();
    deviation = to.rating().deviation();
    volatility = to.rating().volatility();
    score = to.score();
  }
}
