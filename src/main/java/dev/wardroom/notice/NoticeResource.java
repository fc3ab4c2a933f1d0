package dev.wardroom.notice;

import dev.wardroom.account.session.Caller;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Named;
import io.quarkus.security.Authenticated;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.validation.constraints.Size;
import jakarta.ws.rs.BeanParam;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.util.List;

@Path("/api/v1/me/notices")
@Produces(MediaType.APPLICATION_JSON)
public class NoticeResource {
  /** What {@link #mark} does to notices. */
  enum Mark implements Named {
    READ,
    SILENCED,
    REMOVED
  }

  record Marking(
      @NotNull String as,
      @NotNull @Size(max = PlayerNotices.MAX, message = "must list at most {max} ids")
          List<@NotNull String> ids) {}

  private final PlayerNotices notices;
  private final Caller caller;

  NoticeResource(PlayerNotices notices, Caller caller) {
    this.notices = notices;
    this.caller = caller;
  }

  @GET
  @Authenticated
  public Page<Notice> list(@BeanParam @Valid Paging paging) {
    return notices.page(caller.requirePlayer().id(), paging.start(), paging.size());
  }

  @PUT
  @Path("/{id}/read")
  @Authenticated
  public void read(@PathParam("id") String id) {
    if (notices.markRead(caller.requirePlayer().id(), List.of(id)) == 0) {
      throw new Problem(
          NoticeError.UNKNOWN_NOTICE, "no-such-notice", "You have no notice {id:quoted}.", id);
    }
  }

  /** Unknown ids are skipped, because a newer notice may have replaced one at any time. */
  @POST
  @Path("/marks")
  @Consumes(MediaType.APPLICATION_JSON)
  @Authenticated
  public void mark(@NotNull @Valid Marking body) {
    String playerId = caller.requirePlayer().id();
    switch (Problem.choice(Mark.class, "as", body.as())) {
      case READ -> notices.markRead(playerId, body.ids());
      case SILENCED -> notices.silence(playerId, body.ids());
      case REMOVED -> notices.remove(playerId, body.ids());
    }
  }
}
