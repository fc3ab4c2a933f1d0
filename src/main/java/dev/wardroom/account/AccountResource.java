package dev.wardroom.account;

import dev.wardroom.platform.Rate;
import dev.wardroom.platform.RateLimits;
import dev.wardroom.platform.http.PublicAddress;
import dev.wardroom.rules.Player;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import jakarta.validation.Valid;
import jakarta.validation.constraints.NotNull;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import jakarta.ws.rs.core.Response;
import java.time.Duration;
import org.eclipse.microprofile.openapi.annotations.Operation;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class AccountResource {
  /** The longest that browsers keep a cookie. A guest has nothing else to come back with. */
  private static final Duration COOKIE_LIFE = Duration.ofDays(400);

  record Credentials(@NotNull String name, @NotNull String password) {}

  record Current(@Nullable Player player) {}

  private final Accounts accounts;
  private final Sessions sessions;
  private final Caller caller;
  private final RateLimits limits;
  private final PublicAddress address;

  AccountResource(
      Accounts accounts,
      Sessions sessions,
      Caller caller,
      RateLimits limits,
      PublicAddress address) {
    this.accounts = accounts;
    this.sessions = sessions;
    this.caller = caller;
    this.limits = limits;
    this.address = address;
  }

  @POST
  @Path("/guests")
  @Operation(summary = "Become a guest")
  public RestResponse<Accounts.Grant> newGuest() {
    limits.of(Rate.NEW_PLAYERS, caller.address()).spend();
    return granted(accounts.newGuest());
  }

  @POST
  @Path("/accounts")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Register; a guest keeps their id and history")
  public RestResponse<Accounts.Grant> register(@NotNull @Valid Credentials body) {
    limits.of(Rate.NEW_PLAYERS, caller.address()).spend();
    return granted(accounts.register(body.name(), body.password(), caller.session()));
  }

  @POST
  @Path("/sessions")
  @Consumes(MediaType.APPLICATION_JSON)
  @Operation(summary = "Log in")
  public RestResponse<Accounts.Grant> logIn(@NotNull @Valid Credentials body) {
    limits.of(Rate.LOGINS, caller.address()).spend();
    return granted(accounts.logIn(body.name(), body.password(), caller.address()));
  }

  @GET
  @Path("/sessions/current")
  @Operation(summary = "Who is logged in, if anybody")
  public Current current() {
    return new Current(caller.player().orElse(null));
  }

  @DELETE
  @Path("/sessions/current")
  @Operation(summary = "Log out, and close this session's sockets")
  public RestResponse<Void> logOut() {
    sessions.close(caller.requireSession());
    return RestResponse.ResponseBuilder.<Void>noContent()
        .header("Set-Cookie", cookie("", Duration.ZERO))
        .build();
  }

  @GET
  @Path("/me")
  @Operation(summary = "The caller")
  public Player me() {
    return caller.requirePlayer();
  }

  private RestResponse<Accounts.Grant> granted(Accounts.Grant grant) {
    return RestResponse.ResponseBuilder.create(Response.Status.CREATED, grant)
        .header("Set-Cookie", cookie(grant.token(), COOKIE_LIFE))
        .build();
  }

  private String cookie(String token, Duration life) {
    return Cookie.cookie(Credential.COOKIE, token)
        .setPath("/")
        .setMaxAge(life.toSeconds())
        .setHttpOnly(true)
        .setSameSite(CookieSameSite.LAX)
        .setSecure(address.isSecure(caller.request()))
        .encode()
        .replace("HTTPOnly", "HttpOnly");
  }
}
