package dev.wardroom.history;

import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import java.time.Instant;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A player's matches as rows that are safe to open in a spreadsheet. */
final class MatchCsv {
  /** The byte order mark makes Excel read UTF-8. */
  static final String HEADER =
      "\uFEFFid,ended_at,ruleset,opponent,result,reason,shots,opponent_shots,rated,rating_before,rating_after\r\n";

  private MatchCsv() {}

  static String row(MatchSummary match, Player player) {
    Seat seat = match.seats().get(0).player().id().equals(player.id()) ? Seat.HOST : Seat.VISITOR;
    MatchSummary.Participant own = match.seats().get(seat.index());
    MatchSummary.Participant other = match.seats().get(seat.other().index());
    String result = match.winner() == null ? "none" : match.winner() == seat ? "win" : "loss";
    return Stream.of(
            match.id(),
            Instant.ofEpochMilli(match.endedAt()),
            match.ruleset().id(),
            text(other.player().name()),
            result,
            match.reason().id(),
            own.shots(),
            other.shots(),
            match.rated(),
            own.ratingBefore(),
            own.ratingAfter())
        .map(value -> Objects.toString(value, ""))
        .collect(Collectors.joining(",", "", "\r\n"));
  }

  /** Text that does not start with a letter could be read as a formula, a number or a date. */
  static String text(String value) {
    String guarded = Character.isLetter(value.codePointAt(0)) ? value : "'" + value;
    return '"' + guarded.replace("\"", "\"\"") + '"';
  }
}
