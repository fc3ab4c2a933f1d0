package dev.wardroom.tournament.web;

import dev.wardroom.account.Players;
import dev.wardroom.account.session.Caller;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.tournament.Snapshots;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("/api/v1/players/{name}/placings")
@Produces(MediaType.APPLICATION_JSON)
public class PlacingResource {
  private final Snapshots snapshots;
  private final TournamentViews views;
  private final Players players;
  private final Caller caller;

  PlacingResource(Snapshots snapshots, TournamentViews views, Players players, Caller caller) {
    this.snapshots = snapshots;
    this.views = views;
    this.players = players;
    this.caller = caller;
  }

  /** Only the player sees their private tournaments, because an id is enough to open one. */
  @GET
  @PermitAll
  public Page<TournamentViews.Placing> placings(
      @PathParam("name") String name, @BeanParam @Valid Paging paging) {
    String playerId = players.byNameOrId(name).id();
    boolean own = caller.player().filter(viewer -> viewer.id().equals(playerId)).isPresent();
    return snapshots.placings(playerId, own, paging.start(), paging.size()).mapAll(views::placings);
  }
}
