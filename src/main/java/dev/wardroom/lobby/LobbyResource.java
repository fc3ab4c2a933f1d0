package dev.wardroom.lobby;

import dev.wardroom.platform.http.Page;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class LobbyResource {

  private final Listings listings;

  LobbyResource(Listings listings) {
    this.listings = listings;
  }

  @GET
  @Path("/players")
  @PermitAll
  public Page<Listings.FoundPlayer> search(@QueryParam("search") @NotNull String search) {
    return Page.whole(listings.search(search));
  }
}
