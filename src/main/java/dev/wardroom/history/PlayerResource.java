package dev.wardroom.history;

import dev.wardroom.account.Caller;
import dev.wardroom.account.Players;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.Rate;
import dev.wardroom.platform.RateLimits;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.StreamingOutput;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.Optional;
import java.util.function.Function;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/api/v1/players/{name}")
@Produces(MediaType.APPLICATION_JSON)
public class PlayerResource {
  private final Players players;
  private final Profiles profiles;
  private final Matches matches;
  private final Caller caller;
  private final RateLimits limits;

  PlayerResource(
      Players players, Profiles profiles, Matches matches, Caller caller, RateLimits limits) {
    this.players = players;
    this.profiles = profiles;
    this.matches = matches;
    this.caller = caller;
    this.limits = limits;
  }

  @GET
  public Profiles.Profile profile(@PathParam("name") String name) {
    return profiles.of(players.byName(name));
  }

  @GET
  @Path("/ratings")
  public Page<Profiles.RatingPoint> ratings(
      @PathParam("name") String name,
      @QueryParam("ruleset") @DefaultValue("classic") String ruleset,
      @BeanParam @Valid Paging paging) {
    return profiles.ratings(
        players.byName(name), Problem.choice(Ruleset.class, "ruleset", ruleset), paging);
  }

  @GET
  @Path("/versus/{other}")
  public Profiles.Versus versus(@PathParam("name") String name, @PathParam("other") String other) {
    return profiles.versus(players.byName(name), players.byName(other));
  }

  @GET
  @Path("/matches")
  public Page<MatchSummary> matches(
      @PathParam("name") String name, @BeanParam @Valid Paging paging) {
    return matches.summaries(players.byName(name), caller.player(), paging.start(), paging.size());
  }

  @GET
  @Path("/matches.jsonl")
  @Produces("application/jsonl;charset=UTF-8")
  public RestResponse<StreamingOutput> exportRecords(@PathParam("name") String name) {
    Player player = players.byName(name);
    Optional<Player> viewer = caller.player();
    return download(
        "matches.jsonl",
        "",
        after -> matches.records(player, viewer, after, Paging.MAX_LIMIT),
        record -> Json.write(record) + "\n");
  }

  @GET
  @Path("/matches.csv")
  @Produces("text/csv;charset=UTF-8")
  public RestResponse<StreamingOutput> exportRows(@PathParam("name") String name) {
    Player player = players.byName(name);
    Optional<Player> viewer = caller.player();
    return download(
        "matches.csv",
        MatchCsv.HEADER,
        after -> matches.summaries(player, viewer, after, Paging.MAX_LIMIT),
        match -> MatchCsv.row(match, player));
  }

  /** Streams page after page, holding no database connection while the client reads. */
  private <T> RestResponse<StreamingOutput> download(
      String file,
      String header,
      Function<Optional<Cursor>, Page<T>> pages,
      Function<T, String> line) {
    limits.of(Rate.EXPORTS, caller.address()).spend();
    StreamingOutput body =
        out -> {
          out.write(header.getBytes(StandardCharsets.UTF_8));
          for (Iterator<T> items = Page.all(pages); items.hasNext(); ) {
            out.write(line.apply(items.next()).getBytes(StandardCharsets.UTF_8));
          }
        };
    return RestResponse.ResponseBuilder.ok(body)
        .header("Content-Disposition", "attachment; filename=\"" + file + "\"")
        .build();
  }
}
