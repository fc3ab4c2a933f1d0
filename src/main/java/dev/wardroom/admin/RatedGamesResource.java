package dev.wardroom.admin;

import dev.wardroom.account.Players;
import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.history.MatchSummary;
import dev.wardroom.history.Matches;
import dev.wardroom.history.review.Annulments;
import dev.wardroom.history.review.RatedPlay;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import org.jspecify.annotations.Nullable;

/** Lets staff look into a player's rated games, and annul them. */
@Path("/api/v1/moderation/players/{name}")
@Produces(MediaType.APPLICATION_JSON)
public class RatedGamesResource {
  private static final int MAX_DAYS = 3650;

  record Annul(@Min(1) @Max(MAX_DAYS) @Nullable Integer days, @NotNull String reason) {}

  record Annulled(int games, int opponents) {}

  private final Players players;
  private final Matches matches;
  private final RatedPlay play;
  private final Moderation moderation;
  private final Annulments annulments;
  private final Caller caller;

  RatedGamesResource(
      Players players,
      Matches matches,
      RatedPlay play,
      Moderation moderation,
      Annulments annulments,
      Caller caller) {
    this.players = players;
    this.matches = matches;
    this.play = play;
    this.moderation = moderation;
    this.annulments = annulments;
    this.caller = caller;
  }

  @GET
  @Path("/matches")
  @RolesAllowed(Roles.MODERATOR)
  public Page<MatchSummary> matches(
      @PathParam("name") String name, @BeanParam @Valid Paging paging) {
    return matches.ratedSummaries(players.byNameOrId(name), paging);
  }

  @GET
  @Path("/play")
  @RolesAllowed(Roles.MODERATOR)
  public RatedPlay.Summary play(@PathParam("name") String name) {
    return play.of(players.byNameOrId(name));
  }

  @POST
  @Path("/annul")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.MODERATOR)
  public Annulled annul(@PathParam("name") String name, @NotNull @Valid Annul body) {
    Annulments.Annulment annulment =
        moderation.annul(caller.requireSession(), name, body.days(), body.reason());
    annulments.correctNow(annulment);
    return new Annulled(annulment.games(), annulment.opponentIds().size());
  }
}
