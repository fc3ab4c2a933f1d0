package dev.wardroom.tournament.web;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.bot.Level;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.tournament.Organising;
import dev.wardroom.tournament.Snapshots;
import dev.wardroom.tournament.model.NewTournament;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.ResponseStatus;

/** Making a tournament, and what its organiser does. Staff may do the same to any tournament. */
@Path("/api/v1/tournaments")
@Produces(MediaType.APPLICATION_JSON)
public class OrganiserResource {
  record Name(@NotNull String name) {}

  record Deadline(@NotNull Long at) {}

  record Award(@NotNull String winner) {}

  private final Organising organising;
  private final Snapshots snapshots;
  private final TournamentViews views;
  private final Caller caller;

  OrganiserResource(
      Organising organising, Snapshots snapshots, TournamentViews views, Caller caller) {
    this.organising = organising;
    this.snapshots = snapshots;
    this.views = views;
    this.caller = caller;
  }

  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @ResponseStatus(201)
  @RolesAllowed(Roles.ACCOUNT)
  public TournamentViews.Detail create(@NotNull @Valid NewTournament body) {
    return views.detail(
        snapshots.of(organising.create(caller.requireSession(), body)), caller.session());
  }

  @POST
  @Path("/{id}/start")
  @RolesAllowed(Roles.ACCOUNT)
  public void start(@PathParam("id") String id) {
    organising.start(caller.requireSession(), id);
  }

  @POST
  @Path("/{id}/cancel")
  @RolesAllowed(Roles.ACCOUNT)
  public void cancel(@PathParam("id") String id) {
    organising.cancel(caller.requireSession(), id);
  }

  @PUT
  @Path("/{id}/name")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.ACCOUNT)
  public void rename(@PathParam("id") String id, @NotNull @Valid Name body) {
    organising.rename(caller.requireSession(), id, body.name());
  }

  @PUT
  @Path("/{id}/deadline")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.ACCOUNT)
  public void extend(@PathParam("id") String id, @NotNull @Valid Deadline body) {
    organising.extend(caller.requireSession(), id, body.at());
  }

  @PUT
  @Path("/{id}/cpus/{level}")
  @RolesAllowed(Roles.ACCOUNT)
  public void addCpu(@PathParam("id") String id, @PathParam("level") String level) {
    organising.addCpu(caller.requireSession(), id, Problem.choice(Level.class, "level", level));
  }

  @DELETE
  @Path("/{id}/entrants/{player}")
  @RolesAllowed(Roles.ACCOUNT)
  public void remove(@PathParam("id") String id, @PathParam("player") String player) {
    organising.remove(caller.requireSession(), id, player);
  }

  @PUT
  @Path("/{id}/pairings/{pairing}/winner")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.ACCOUNT)
  public void award(
      @PathParam("id") String id,
      @PathParam("pairing") String pairing,
      @NotNull @Valid Award body) {
    organising.award(caller.requireSession(), id, pairing, body.winner());
  }

  @POST
  @Path("/{id}/pairings/{pairing}/replay")
  @RolesAllowed(Roles.ACCOUNT)
  public void replay(@PathParam("id") String id, @PathParam("pairing") String pairing) {
    organising.replay(caller.requireSession(), id, pairing);
  }
}
