package dev.wardroom.lobby.table;

import dev.wardroom.account.session.Caller;
import dev.wardroom.platform.http.PublicAddress;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class InvitationResource {
  private static final Rate INVITATIONS =
      new Rate(
          "invitations", 300, Duration.ofMinutes(1), "invitations looked up from this address");
  private final Tables tables;
  private final PublicAddress address;
  private final RateLimits limits;
  private final Caller caller;

  InvitationResource(Tables tables, PublicAddress address, RateLimits limits, Caller caller) {
    this.tables = tables;
    this.address = address;
    this.limits = limits;
    this.caller = caller;
  }

  @GET
  @Path("/invitations/{code}")
  @PermitAll
  public Tables.Table invitation(@PathParam("code") String code) {
    limits.of(INVITATIONS, caller.address()).spend();
    return tables.find(code, address.forLinks(caller.request()));
  }
}
