package dev.wardroom.history;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import dev.wardroom.rules.Deadlines;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A finished game without its events.
 *
 * @param forfeited whether a hint or an abort made a game against the CPU count as a loss
 */
public record MatchSummary(
    String id,
    Ruleset ruleset,
    @Nullable Integer turnSeconds,
    @JsonProperty("private") boolean unlisted,
    boolean assisted,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean practice,
    @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean forfeited,
    boolean rated,
    @Nullable Unrated unratedReason,
    @Nullable Seat winner,
    EndReason reason,
    long startedAt,
    long endedAt,
    List<Participant> seats) {

  /** Why a game did not change both ratings. */
  public enum Unrated implements Named {
    CPU,
    GUEST,
    ABORTED,
    CASUAL,
    /**
     * The same two accounts had recently ended too many games early, which suggests rating farming.
     */
    REPEATED,
    /** The winner had used up their week's quick wins, so only the loser's rating changed. */
    QUICK_WINS,
    /** Staff took the game out of both players' ratings and totals. */
    ANNULLED
  }

  @JsonInclude(JsonInclude.Include.NON_NULL)
  public record Participant(
      Player player, int shots, @Nullable Double ratingBefore, @Nullable Double ratingAfter) {}

  /** A player under their present name, and how one match was recorded for them. */
  record Person(
      Player player,
      @Nullable Double ratingBefore,
      @Nullable Double ratingAfter,
      boolean lost,
      boolean practice,
      boolean annulled) {}

  /**
   * Summarises a finished game.
   *
   * @param people the players' current names and rating changes, by id. Anyone missing is shown as
   *     in the game's log
   */
  static MatchSummary of(Game game, Map<String, Person> people) {
    Event.Ended ending = game.ending().orElseThrow();
    boolean annulled = people.values().stream().anyMatch(Person::annulled);
    List<Participant> seats = new ArrayList<>();
    for (Player logged : game.players()) {
      Person current =
          people.getOrDefault(logged.id(), new Person(logged, null, null, false, false, false));
      seats.add(
          new Participant(
              current.player(),
              game.shotsBy(Seat.of(seats.size())),
              annulled ? null : rounded(current.ratingBefore()),
              annulled ? null : rounded(current.ratingAfter())));
    }
    boolean rated = seats.stream().allMatch(seat -> seat.ratingAfter() != null);
    boolean forfeited =
        game.againstCpu()
            && (game.assisted() || ending.winner() == null)
            && people.values().stream().anyMatch(Person::lost);
    return new MatchSummary(
        game.id(),
        game.ruleset(),
        Deadlines.turnSeconds(game),
        game.setup().unlisted(),
        game.assisted(),
        people.values().stream().anyMatch(Person::practice),
        forfeited,
        rated,
        rated ? null : annulled ? Unrated.ANNULLED : whyUnrated(game, ending, seats),
        ending.winner(),
        ending.reason(),
        game.events().get(seats.size() - 1).at(),
        ending.at(),
        seats);
  }

  private static @Nullable Double rounded(@Nullable Double rating) {
    return rating == null ? null : Rounding.rounded(rating);
  }

  private static Unrated whyUnrated(Game game, Event.Ended ending, List<Participant> seats) {
    if (game.againstCpu()) {
      return Unrated.CPU;
    }
    if (ending.winner() == null) {
      return Unrated.ABORTED;
    }
    if (!game.players().stream().allMatch(Player::mayBeRated)) {
      return Unrated.GUEST;
    }
    if (seats.stream().anyMatch(seat -> seat.ratingAfter() != null)) {
      return Unrated.QUICK_WINS;
    }
    return game.setup().terms().rated() ? Unrated.REPEATED : Unrated.CASUAL;
  }
}
