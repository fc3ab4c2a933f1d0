package dev.wardroom.account.device;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.OpenToStrangers;
import dev.wardroom.account.session.Roles;
import dev.wardroom.account.session.Session;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Player;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.jboss.resteasy.reactive.RestResponse;

/** Makes and looks up device codes. {@code POST /sessions} spends one. */
@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class DeviceCodeResource {
  private static final Rate NEW_CODES =
      new Rate("device-codes", 20, Duration.ofMinutes(10), "device codes");

  record Issued(String code, long remainingMs) {}

  record Typed(@NotNull String code) {}

  private final DeviceCodes codes;
  private final Caller caller;
  private final RateLimits limits;

  DeviceCodeResource(DeviceCodes codes, Caller caller, RateLimits limits) {
    this.codes = codes;
    this.caller = caller;
    this.limits = limits;
  }

  @POST
  @Path("/me/device-codes")
  @RolesAllowed(Roles.PERSON)
  public RestResponse<Issued> issue() {
    Session session = caller.requireSession();
    limits.of(NEW_CODES, session.player().id()).spend();
    return RestResponse.status(
        Response.Status.CREATED, new Issued(codes.issue(session), DeviceCodes.LIFETIME.toMillis()));
  }

  /** It is a POST because a URL with the code in it would reach access logs. */
  @POST
  @Path("/device-codes/lookup")
  @Consumes(MediaType.APPLICATION_JSON)
  @PermitAll
  @OpenToStrangers
  public Player lookUp(@NotNull @Valid Typed body) {
    return codes.playerOf(body.code(), caller.address());
  }
}
