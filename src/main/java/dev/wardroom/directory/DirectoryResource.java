package dev.wardroom.directory;

import dev.wardroom.platform.http.Page;
import dev.wardroom.rules.Player;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.util.List;

@Path("/api/v1/names")
@Produces(MediaType.APPLICATION_JSON)
public class DirectoryResource {
  private final Directory directory;

  DirectoryResource(Directory directory) {
    this.directory = directory;
  }

  @GET
  @PermitAll
  public Page<Player> names(@QueryParam("ids") @NotNull String ids) {
    return Page.whole(directory.read(Directory.checked(List.of(ids.split(",", -1)), "ids")));
  }
}
