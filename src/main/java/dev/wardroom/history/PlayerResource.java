package dev.wardroom.history;

import dev.wardroom.account.Players;
import dev.wardroom.account.session.Caller;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Download;
import dev.wardroom.platform.http.Downloads;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.container.AsyncResponse;
import jakarta.ws.rs.container.Suspended;
import jakarta.ws.rs.core.MediaType;
import java.util.Optional;

@Path("/api/v1/players/{name}")
@Produces(MediaType.APPLICATION_JSON)
public class PlayerResource {
  private static final String JSON_LINES = "application/jsonl;charset=UTF-8";

  private final Players players;
  private final Profiles profiles;
  private final Matches matches;
  private final Caller caller;
  private final Downloads downloads;

  PlayerResource(
      Players players, Profiles profiles, Matches matches, Caller caller, Downloads downloads) {
    this.players = players;
    this.profiles = profiles;
    this.matches = matches;
    this.caller = caller;
    this.downloads = downloads;
  }

  @GET
  @PermitAll
  public Profiles.Profile profile(@PathParam("name") String name) {
    return profiles.of(players.byNameOrId(name));
  }

  @GET
  @Path("/ratings")
  @PermitAll
  public Page<Profiles.RatingPoint> ratings(
      @PathParam("name") String name,
      @QueryParam("ruleset") @DefaultValue("classic") String ruleset,
      @BeanParam @Valid Paging paging) {
    return profiles.ratings(
        players.byNameOrId(name), Problem.choice(Ruleset.class, "ruleset", ruleset), paging);
  }

  @GET
  @Path("/versus/{other}")
  @PermitAll
  public Profiles.Versus versus(@PathParam("name") String name, @PathParam("other") String other) {
    return profiles.versus(players.byNameOrId(name), players.byNameOrId(other));
  }

  @GET
  @Path("/matches")
  @PermitAll
  public Page<MatchSummary> matches(
      @PathParam("name") String name, @BeanParam @Valid Paging paging) {
    return matches.summaries(
        players.byNameOrId(name), caller.player(), paging.start(), paging.size());
  }

  @GET
  @Path("/matches.jsonl")
  @Produces(JSON_LINES)
  @PermitAll
  public void exportRecords(@PathParam("name") String name, @Suspended AsyncResponse answer) {
    Player player = players.byNameOrId(name);
    Optional<Player> viewer = caller.player();
    downloads.send(
        caller.request(),
        answer,
        new Download("matches.jsonl", JSON_LINES)
            .list(
                after -> matches.records(player, viewer, after, Matches.RECORDS_PER_PAGE),
                record -> Json.write(record) + "\n",
                ""));
  }

  @GET
  @Path("/matches.csv")
  @Produces(Csv.MEDIA_TYPE)
  @PermitAll
  public void exportRows(@PathParam("name") String name, @Suspended AsyncResponse answer) {
    Player player = players.byNameOrId(name);
    Optional<Player> viewer = caller.player();
    downloads.send(
        caller.request(),
        answer,
        new Download("matches.csv", Csv.MEDIA_TYPE)
            .text(() -> MatchCsv.HEADER)
            .list(
                after -> matches.summaries(player, viewer, after, Paging.MAX_LIMIT),
                match -> MatchCsv.row(match, player),
                ""));
  }
}
