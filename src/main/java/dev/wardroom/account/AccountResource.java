package dev.wardroom.account;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Cookies;
import dev.wardroom.account.session.Roles;
import dev.wardroom.account.session.SessionCookies;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Player;
import io.quarkus.security.Authenticated;
import jakarta.annotation.security.PermitAll;
import jakarta.annotation.security.RolesAllowed;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.PUT;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class AccountResource {
  static final Rate NEW_PLAYERS =
      new Rate("new-players", 300, Duration.ofMinutes(10), "new players from this address");
  public static final Rate LOGINS =
      new Rate("logins", 300, Duration.ofMinutes(10), "logins from this address");
  private static final Rate RENAMES =
      new Rate("renames", 10, Duration.ofDays(1), "changes of name");

  record Credentials(@NotNull String name, @NotNull String password) {}

  record NewName(@NotNull String name) {}

  record NewPassword(@NotNull String current, @NotNull String password) {}

  private final Accounts accounts;
  private final PlayerManagement management;
  private final Caller caller;
  private final SessionCookies cookies;
  private final RateLimits limits;

  AccountResource(
      Accounts accounts,
      PlayerManagement management,
      Caller caller,
      SessionCookies cookies,
      RateLimits limits) {
    this.accounts = accounts;
    this.management = management;
    this.caller = caller;
    this.cookies = cookies;
    this.limits = limits;
  }

  @POST
  @Path("/guests")
  @PermitAll
  public RestResponse<Accounts.Grant> newGuest() {
    limits.of(NEW_PLAYERS, caller.address()).spend();
    caller.checkNotBanned();
    return granted(() -> accounts.newGuest(caller.device()));
  }

  @POST
  @Path("/accounts")
  @Consumes(MediaType.APPLICATION_JSON)
  @PermitAll
  public RestResponse<Accounts.Grant> register(@NotNull @Valid Credentials body) {
    limits.of(NEW_PLAYERS, caller.address()).spend();
    return granted(
        () -> accounts.register(body.name(), body.password(), caller.session(), caller.device()));
  }

  @POST
  @Path("/sessions")
  @Consumes(MediaType.APPLICATION_JSON)
  @PermitAll
  public RestResponse<Accounts.Grant> logIn(@NotNull @Valid Credentials body) {
    limits.of(LOGINS, caller.address()).spend();
    return granted(
        () -> accounts.logIn(body.name(), body.password(), caller.address(), caller.device()));
  }

  @GET
  @Path("/me")
  @Authenticated
  public Player me() {
    return caller.requirePlayer();
  }

  @PUT
  @Path("/me/name")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.ACCOUNT)
  public Player rename(@NotNull @Valid NewName body) {
    Player player = caller.requirePlayer();
    limits.of(RENAMES, player.id()).spend();
    return management.rename(player, body.name());
  }

  @PUT
  @Path("/me/password")
  @Consumes(MediaType.APPLICATION_JSON)
  @RolesAllowed(Roles.ACCOUNT)
  public void changePassword(@NotNull @Valid NewPassword body) {
    limits.of(LOGINS, caller.address()).spend();
    accounts.changePassword(caller.requireSession(), body.current(), body.password());
  }

  private RestResponse<Accounts.Grant> granted(Supplier<Accounts.Grant> login) {
    Function<String, List<String>> cookiesFor = cookies.forLogin(caller.request());
    Accounts.Grant grant = login.get();
    return Cookies.set(
            RestResponse.ResponseBuilder.create(Response.Status.CREATED, grant),
            cookiesFor.apply(grant.token()))
        .build();
  }
}
