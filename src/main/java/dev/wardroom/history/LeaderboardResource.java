package dev.wardroom.history;

import dev.wardroom.account.session.Caller;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Ruleset;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;

@Path("/api/v1/leaderboard")
@Produces(MediaType.APPLICATION_JSON)
public class LeaderboardResource {
  private final Leaderboards leaderboards;
  private final Caller caller;

  LeaderboardResource(Leaderboards leaderboards, Caller caller) {
    this.leaderboards = leaderboards;
    this.caller = caller;
  }

  @GET
  @PermitAll
  public Leaderboards.Leaderboard<Leaderboards.RatedEntry> rated(
      @QueryParam("ruleset") @DefaultValue("classic") String ruleset,
      @QueryParam("period") @DefaultValue("all") String period,
      @QueryParam("league") @DefaultValue("people") String league,
      @QueryParam("players") @DefaultValue("all") String players,
      @BeanParam @Valid Paging paging) {
    return leaderboards.rated(
        Problem.choice(Ruleset.class, "ruleset", ruleset),
        Problem.choice(Leaderboards.Period.class, "period", period),
        Problem.choice(Leaderboards.League.class, "league", league),
        Problem.choice(Leaderboards.Listed.class, "players", players),
        paging,
        caller.player());
  }

  @GET
  @Path("/cpu")
  @PermitAll
  public Leaderboards.Leaderboard<Leaderboards.CpuEntry> againstCpu(
      @QueryParam("ruleset") @DefaultValue("classic") String ruleset,
      @QueryParam("level") @DefaultValue("density") String level,
      @BeanParam @Valid Paging paging) {
    return leaderboards.againstCpu(
        Problem.choice(Ruleset.class, "ruleset", ruleset),
        Problem.choice(Level.class, "level", level),
        paging,
        caller.player());
  }
}
