package dev.wardroom.tournament.web;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wardroom.account.session.Caller;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Player;
import dev.wardroom.tournament.Entries;
import dev.wardroom.tournament.League;
import dev.wardroom.tournament.Organising;
import dev.wardroom.tournament.Snapshots;
import dev.wardroom.tournament.TournamentLog;
import dev.wardroom.tournament.model.Pace;
import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Pattern;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** What anybody can read of tournaments, and what their entrants do. */
@Path("/api/v1/tournaments")
@Produces(MediaType.APPLICATION_JSON)
public class TournamentResource {
  private static final Rate ENTRIES =
      new Rate("entries", 60, Duration.ofMinutes(5), "changes to your part in tournaments");

  record Listed(@JsonUnwrapped Page<TournamentViews.Summary> page, boolean staffOnly) {}

  record Offer(@NotNull String pace) {}

  private final Snapshots snapshots;
  private final TournamentViews views;
  private final TournamentLog log;
  private final Entries entries;
  private final League league;
  private final Organising organising;
  private final Caller caller;
  private final RateLimits limits;

  TournamentResource(
      Snapshots snapshots,
      TournamentViews views,
      TournamentLog log,
      Entries entries,
      League league,
      Organising organising,
      Caller caller,
      RateLimits limits) {
    this.snapshots = snapshots;
    this.views = views;
    this.log = log;
    this.entries = entries;
    this.league = league;
    this.organising = organising;
    this.caller = caller;
    this.limits = limits;
  }

  @GET
  @PermitAll
  public Listed list(
      @QueryParam("show") @DefaultValue("current") String show, @BeanParam @Valid Paging paging) {
    Snapshots.Listing listing = Problem.choice(Snapshots.Listing.class, "show", show);
    String viewerId = listing == Snapshots.Listing.MINE ? caller.requirePlayer().id() : "";
    return new Listed(
        snapshots.list(listing, viewerId, paging.start(), paging.size()).mapAll(views::summaries),
        organising.staffOnly());
  }

  @GET
  @Path("/{id}")
  @PermitAll
  @OnBigScreen
  public TournamentViews.Detail tournament(@PathParam("id") String id) {
    return views.detail(snapshots.of(id), caller.sessionUnlessBanned());
  }

  @GET
  @Path("/{id}/standings")
  @PermitAll
  @OnBigScreen
  public Page<TournamentViews.Standing> standings(
      @PathParam("id") String id, @BeanParam @Valid Paging paging) {
    return views.standings(snapshots.of(id), paging.start(), paging.size());
  }

  @GET
  @Path("/{id}/pairings")
  @PermitAll
  @OnBigScreen
  public Page<TournamentViews.PairingView> pairings(
      @PathParam("id") String id,
      @QueryParam("fromRound") @Pattern(regexp = "[0-9]{1,6}", message = "must be a round's number")
          @Nullable String fromRound,
      @QueryParam("toRound") @Pattern(regexp = "[0-9]{1,6}", message = "must be a round's number")
          @Nullable String toRound,
      @BeanParam @Valid Paging paging) {
    int from = fromRound == null ? 0 : Integer.parseInt(fromRound);
    int to = toRound == null ? Integer.MAX_VALUE : Integer.parseInt(toRound);
    return views.pairings(
        snapshots.of(id),
        series -> series.meeting().round() >= from && series.meeting().round() <= to,
        paging.start(),
        paging.size());
  }

  @GET
  @Path("/{id}/log")
  @PermitAll
  public Page<TournamentViews.LogView> log(
      @PathParam("id") String id, @BeanParam @Valid Paging paging) {
    return log.of(snapshots.of(id).head().id(), paging.start(), paging.size()).mapAll(views::log);
  }

  @PUT
  @Path("/{id}/entry")
  @Authenticated
  public void enter(@PathParam("id") String id) {
    entries.enter(limitedCaller(), id);
  }

  @DELETE
  @Path("/{id}/entry")
  @Authenticated
  public void withdraw(@PathParam("id") String id) {
    entries.withdraw(limitedCaller(), id);
  }

  @PUT
  @Path("/{id}/pairings/{pairing}/offer")
  @Consumes(MediaType.APPLICATION_JSON)
  @Authenticated
  public void offer(
      @PathParam("id") String id,
      @PathParam("pairing") String pairing,
      @NotNull @Valid Offer body) {
    league.offer(limitedCaller(), id, pairing, Problem.choice(Pace.class, "pace", body.pace()));
  }

  @DELETE
  @Path("/{id}/pairings/{pairing}/offer")
  @Authenticated
  public void retract(@PathParam("id") String id, @PathParam("pairing") String pairing) {
    league.offer(limitedCaller(), id, pairing, null);
  }

  private Player limitedCaller() {
    Player player = caller.requirePlayer();
    limits.of(ENTRIES, player.id()).spend();
    return player;
  }
}
