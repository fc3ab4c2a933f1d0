package dev.wardroom.sample;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.platform.http.Page;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

/** The routes of {@link Pinboard}. Each says who may use it, or it would be denied to all. */
@Path("/api/v1/sample")
@Produces(MediaType.APPLICATION_JSON)
public class PinboardResource {
  private final Pinboard pinboard;
  private final Caller caller;

  PinboardResource(Pinboard pinboard, Caller caller) {
    this.pinboard = pinboard;
    this.caller = caller;
  }

  @GET
  @Path("/boards/{board}")
  @PermitAll
  public Page<Pinboard.Note> board(@PathParam("board") String board) {
    return Page.whole(pinboard.notes("board", board));
  }

  @GET
  @Path("/mine")
  @RolesAllowed(Roles.ACCOUNT)
  public Page<Pinboard.Note> mine() {
    return Page.whole(pinboard.notes("author_id", caller.requirePlayer().id()));
  }
}
