package dev.wardroom.faults.check;

import dev.wardroom.rules.Game;
import dev.wardroom.rules.Ruleset;
import java.util.List;
import java.util.Map;

/**
 * The database's side of a run.
 *
 * @param unreadable for each game whose log could not be replayed, why not
 * @param entries every message, account and session
 */
public record Ledger(
    List<GameRow> games,
    Map<String, String> unreadable,
    List<MatchSeat> matchSeats,
    List<Standing> standings,
    List<Tally> tallies,
    List<String> heldSeats,
    List<Entry> entries) {

  /** A replayed log, and whether its row has an {@code ended_at}. */
  public record GameRow(Game game, boolean closed) {}

  record MatchSeat(String game, String player, Boolean won, Double before, Double after) {}

  record Standing(String player, Ruleset ruleset, double rating, int games, int wins) {}

  record Tally(String player, boolean againstCpu, int games, int wins) {}
}
