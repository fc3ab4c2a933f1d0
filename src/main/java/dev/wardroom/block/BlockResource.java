package dev.wardroom.block;

import dev.wardroom.account.Players;
import dev.wardroom.account.session.Caller;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Player;
import io.quarkus.security.Authenticated;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

@Path("/api/v1/blocks")
@Produces(MediaType.APPLICATION_JSON)
public class BlockResource {
  private final Blocks blocks;
  private final Players players;
  private final Caller caller;

  BlockResource(Blocks blocks, Players players, Caller caller) {
    this.blocks = blocks;
    this.players = players;
    this.caller = caller;
  }

  @GET
  @Authenticated
  public Page<Player> list(@BeanParam @Valid Paging paging) {
    return blocks.of(caller.requirePlayer(), paging.start(), paging.size());
  }

  @PUT
  @Path("/{name}")
  @Authenticated
  public void block(@PathParam("name") String name) {
    blocks.add(caller.requirePlayer(), players.byNameOrId(name));
  }

  @DELETE
  @Path("/{name}")
  @Authenticated
  public void unblock(@PathParam("name") String name) {
    blocks.remove(caller.requirePlayer(), players.byNameOrId(name));
  }
}
