package dev.wardroom.admin;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wardroom.account.PlayerDirectory;
import dev.wardroom.account.PlayerManagement;
import dev.wardroom.account.session.Roles;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.presence.Presence;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.Set;

/** The admins' list of all players. */
@Path("/api/v1/moderation/players")
@Produces(MediaType.APPLICATION_JSON)
public class PlayerListResource {
  record ListedPlayer(@JsonUnwrapped PlayerManagement.Details details, boolean online) {}

  private final PlayerDirectory directory;
  private final Presence presence;

  PlayerListResource(PlayerDirectory directory, Presence presence) {
    this.directory = directory;
    this.presence = presence;
  }

  @GET
  @RolesAllowed(Roles.ADMIN)
  public Page<ListedPlayer> list(
      @QueryParam("search") @DefaultValue("") String search,
      @QueryParam("filter") @DefaultValue("all") String filter,
      @BeanParam @Valid Paging paging) {
    Page<PlayerManagement.Details> page =
        directory.search(
            search, Problem.choice(PlayerDirectory.Filter.class, "filter", filter), paging);
    Set<String> online =
        presence.onlineAmong(page.items().stream().map(each -> each.player().id()).toList());
    return page.map(each -> new ListedPlayer(each, online.contains(each.player().id())));
  }
}
