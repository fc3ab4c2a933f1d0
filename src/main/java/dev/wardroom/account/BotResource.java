package dev.wardroom.account;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.account.session.Sessions;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Player;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class BotResource {

  record NewBot(@NotNull String name) {}

  record TokenRequest(@NotNull String label) {}

  private final Bots bots;
  private final Sessions sessions;
  private final Caller caller;
  private final RateLimits limits;

  BotResource(Bots bots, Sessions sessions, Caller caller, RateLimits limits) {
    this.bots = bots;
    this.sessions = sessions;
    this.caller = caller;
    this.limits = limits;
  }

  @GET
  @Path("/me/bots")
  @RolesAllowed(Roles.ACCOUNT)
  public Page<Bots.Bot> list() {
    return Page.whole(bots.of(caller.requirePlayer()));
  }

  @POST
  @Path("/me/bots")
  @Consumes(MediaType.APPLICATION_JSON)
  @ResponseStatus(201)
  @RolesAllowed(Roles.ACCOUNT)
  public Player create(@NotNull @Valid NewBot body) {
    Player owner = caller.requirePlayer();
    limits.of(AccountResource.NEW_PLAYERS, caller.address()).spend();
    return bots.create(owner, body.name());
  }

  @POST
  @Path("/me/bots/{name}/tokens")
  @Consumes(MediaType.APPLICATION_JSON)
  @ResponseStatus(201)
  @RolesAllowed(Roles.ACCOUNT)
  public Bots.NewToken issueToken(
      @PathParam("name") String name, @NotNull @Valid TokenRequest body) {
    return bots.issueToken(bots.owned(caller.requirePlayer(), name), body.label());
  }

  @DELETE
  @Path("/me/bots/{name}/tokens/{id}")
  @RolesAllowed(Roles.ACCOUNT)
  public void revokeToken(@PathParam("name") String name, @PathParam("id") String id) {
    sessions.close(bots.owned(caller.requirePlayer(), name).id(), id);
  }
}
