package dev.wardroom.tournament.model;

import dev.wardroom.platform.Meters;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.error.ProblemCode;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;

/** The error codes of tournaments. */
public enum TournamentError implements ProblemCode {
  UNKNOWN_TOURNAMENT(404),
  UNKNOWN_PAIRING(404),
  NOT_ADMITTED(403),
  TOURNAMENT_CONFLICT(409);

  private final int status;

  TournamentError(int status) {
    this.status = status;
  }

  @Override
  public int status() {
    return status;
  }

  public static Problem unknown(String id) {
    return new Problem(
        TournamentError.UNKNOWN_TOURNAMENT,
        "no-such-tournament",
        "There is no tournament {id:quoted}.",
        id);
  }

  public static Problem over() {
    return new Problem(TournamentError.TOURNAMENT_CONFLICT, "over", "This tournament is over.");
  }

  public static Problem started() {
    return new Problem(
        TournamentError.TOURNAMENT_CONFLICT,
        "started",
        "This tournament has started, and takes no new entrants.");
  }

  public static Problem removed() {
    return new Problem(
        TournamentError.NOT_ADMITTED,
        "removed",
        "The organiser has removed you from this tournament.");
  }

  public static Problem noDate() {
    return new Problem(
        TournamentError.TOURNAMENT_CONFLICT,
        "no-date",
        "This tournament has no set start and no deadline.");
  }

  @Singleton
  static final class Metrics {
    void declare(@Observes StartupEvent event) {
      Meters.declareRefusals(values());
    }
  }
}
