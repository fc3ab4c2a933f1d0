package dev.wardroom.tournament.web;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.platform.http.PublicAddress;
import dev.wardroom.tournament.Organising;
import dev.wardroom.tournament.Snapshots;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.jboss.resteasy.reactive.ResponseStatus;

@Path("/api/v1/tournaments/{id}/screen-link")
@Produces(MediaType.APPLICATION_JSON)
public class ScreenLinkResource {
  record ScreenLink(String key, String link) {}

  private final ScreenLinks links;
  private final Snapshots snapshots;
  private final PublicAddress address;
  private final Caller caller;

  ScreenLinkResource(ScreenLinks links, Snapshots snapshots, PublicAddress address, Caller caller) {
    this.links = links;
    this.snapshots = snapshots;
    this.address = address;
    this.caller = caller;
  }

  /** The key follows a "#", so that it reaches no access log. */
  @POST
  @ResponseStatus(201)
  @RolesAllowed(Roles.ACCOUNT)
  public ScreenLink replace(@PathParam("id") String id) {
    checkOrganiser(id);
    String key = links.replace(id, caller.requirePlayer());
    return new ScreenLink(key, address.forLinks(caller.request()) + "/screen/" + id + "#" + key);
  }

  @DELETE
  @RolesAllowed(Roles.ACCOUNT)
  public void revoke(@PathParam("id") String id) {
    checkOrganiser(id);
    links.revoke(id);
  }

  private void checkOrganiser(String id) {
    Organising.checkMayOrganise(caller.requireSession(), snapshots.of(id).head().organiserId());
  }
}
