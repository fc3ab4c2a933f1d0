package dev.wardroom.history;

import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/** A player's matches as rows that are safe to open in a spreadsheet. */
final class MatchCsv {
  static final String HEADER =
      Csv.header(
          "id,ended_at,ruleset,opponent,result,reason,shots,opponent_shots,rated,rating_before,rating_after,ended_at_utc");

  /** Spreadsheets recognize this format as a date and time, unlike ISO 8601 with its T and zone. */
  private static final DateTimeFormatter SPREADSHEET_TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private MatchCsv() {}

  static String row(MatchSummary match, Player player) {
    Seat seat = match.seats().get(0).player().id().equals(player.id()) ? Seat.HOST : Seat.VISITOR;
    MatchSummary.Participant own = match.seats().get(seat.index());
    MatchSummary.Participant other = match.seats().get(seat.other().index());
    Seat winner = match.unratedReason() == MatchSummary.Unrated.ANNULLED ? null : match.winner();
    String result = winner == seat ? "win" : winner != null || match.forfeited() ? "loss" : "none";
    Instant endedAt = Instant.ofEpochMilli(match.endedAt());
    return Csv.row(
        match.id(),
        endedAt,
        match.ruleset().id(),
        Csv.text(other.player().name()),
        result,
        match.reason().id(),
        own.shots(),
        other.shots(),
        own.ratingAfter() != null,
        own.ratingBefore(),
        own.ratingAfter(),
        SPREADSHEET_TIME.format(endedAt));
  }
}
