package dev.wardroom.signup;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Roles;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.PublicAddress;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.time.Duration;
import java.util.Objects;
import org.jboss.resteasy.reactive.ResponseStatus;
import org.jspecify.annotations.Nullable;

@Path("/api/v1/moderation/signup-codes")
@Produces(MediaType.APPLICATION_JSON)
public class SignupCodeResource {
  private static final int DEFAULT_DAYS = 7;

  record NewCode(
      @NotNull @Min(1) @Max(10_000) Integer uses,
      @Min(1) @Max(365) @Nullable Integer days,
      @NotNull String reason) {}

  private final SignupCodes codes;
  private final PublicAddress address;
  private final Caller caller;

  SignupCodeResource(SignupCodes codes, PublicAddress address, Caller caller) {
    this.codes = codes;
    this.address = address;
    this.caller = caller;
  }

  @POST
  @Consumes(MediaType.APPLICATION_JSON)
  @ResponseStatus(201)
  @RolesAllowed(Roles.ADMIN)
  public SignupCodes.Issued issue(@NotNull @Valid NewCode body) {
    Duration lifetime = Duration.ofDays(Objects.requireNonNullElse(body.days(), DEFAULT_DAYS));
    return codes.issue(
        caller.requireSession(),
        body.uses(),
        lifetime,
        body.reason(),
        address.forLinks(caller.request()));
  }

  @GET
  @RolesAllowed(Roles.ADMIN)
  public Page<SignupCodes.Entry> list() {
    return Page.whole(codes.list());
  }

  @DELETE
  @Path("/{id}")
  @RolesAllowed(Roles.ADMIN)
  public void revoke(@PathParam("id") String id) {
    codes.revoke(caller.requireSession(), id);
  }
}
