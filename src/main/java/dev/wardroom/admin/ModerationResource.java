package dev.wardroom.admin;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.account.session.Session;
import dev.wardroom.lobby.queue.Tickets;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.presence.Nodes;
import dev.wardroom.presence.Presence;
import dev.wardroom.room.Rooms;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Game;
import dev.wardroom.store.GameRows;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;

/** The routes of the moderator's page: statistics, reports, the log, and ending a game. */
@Path("/api/v1/moderation")
@Produces(MediaType.APPLICATION_JSON)
public class ModerationResource {

  record Reason(@NotNull String reason) {}

  record LiveStats(
      int online,
      int games,
      int tables,
      int queued,
      int openReports,
      int nodes,
      String reportsRevision,
      String logRevision) {}

  private final Reports reports;
  private final Moderation moderation;
  private final ModerationLog log;
  private final GameRows games;
  private final Rooms rooms;
  private final Caller caller;
  private final Presence presence;
  private final Nodes nodes;
  private final Tickets tickets;

  ModerationResource(
      Reports reports,
      Moderation moderation,
      ModerationLog log,
      GameRows games,
      Rooms rooms,
      Caller caller,
      Presence presence,
      Nodes nodes,
      Tickets tickets) {
    this.tickets = tickets;
    this.nodes = nodes;
    this.presence = presence;
    this.reports = reports;
    this.moderation = moderation;
    this.log = log;
    this.games = games;
    this.rooms = rooms;
    this.caller = caller;
  }

  @GET
  @Path("/figures")
  @RolesAllowed(Roles.MODERATOR)
  public LiveStats figures() {
    return new LiveStats(
        presence.countEverywhere(),
        games.countUnderWay(),
        games.countOpenTables(),
        tickets.count(),
        reports.countOpen(),
        nodes.count(),
        reports.revision(),
        log.revision());
  }

  @GET
  @Path("/reports")
  @RolesAllowed(Roles.MODERATOR)
  public Page<Reports.Open> reports(@BeanParam @Valid Paging paging) {
    return reports.open(paging);
  }

  @GET
  @Path("/log")
  @RolesAllowed(Roles.MODERATOR)
  public Page<ModerationLog.Entry> log(@BeanParam @Valid Paging paging) {
    return log.page(paging);
  }

  @POST
  @Path("/reports/{id}/close")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.MODERATOR)
  public void closeReport(@PathParam("id") String id, @NotNull @Valid Reason body) {
    moderation.closeReport(caller.requireSession(), id, body.reason());
  }

  @POST
  @Path("/messages/{id}/remove")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.MODERATOR)
  public void removeMessage(@PathParam("id") String id, @NotNull @Valid Reason body) {
    moderation.removeMessage(caller.requireSession(), id, body.reason());
  }

  @POST
  @Path("/games/{id}/end")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.MODERATOR)
  public void endGame(@PathParam("id") String id, @NotNull @Valid Reason body) {
    Session moderator = caller.requireSession();
    Game game = games.load(id).game();
    if (game.seatOf(moderator.player().id()).isPresent()) {
      throw new Problem(
          ErrorCode.NOT_YOURSELF, "end-game", "You cannot end a game that you play in.");
    }
    game.decide(new Command.Annul(), 0).orThrow(Problem::of);
    moderation.recordEnding(moderator, game, body.reason());
    rooms.execute(id, new Command.Annul(), null).join();
  }
}
