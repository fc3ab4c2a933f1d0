package dev.wardroom.tournament.web;

import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.tournament.Snapshots;
import jakarta.annotation.security.PermitAll;
import jakarta.validation.Valid;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;

/** The games for a big screen, which has no login and so no socket. */
@Path("/api/v1/live-games")
@Produces(MediaType.APPLICATION_JSON)
public class LiveGameResource {
  private final LiveGames games;
  private final Snapshots snapshots;

  LiveGameResource(LiveGames games, Snapshots snapshots) {
    this.games = games;
    this.snapshots = snapshots;
  }

  @GET
  @PermitAll
  @OnBigScreen
  public Page<LiveGames.LiveGame> list(
      @QueryParam("tournament") @Nullable String tournament, @BeanParam @Valid Paging paging) {
    return games.page(
        tournament == null ? games.bestIds() : games.idsIn(snapshots.of(tournament)), paging);
  }
}
