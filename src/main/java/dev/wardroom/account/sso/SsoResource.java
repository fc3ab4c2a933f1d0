package dev.wardroom.account.sso;

import dev.wardroom.account.AccountError;
import dev.wardroom.account.AccountResource;
import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.Cookies;
import dev.wardroom.account.session.Session;
import dev.wardroom.account.session.SessionCookies;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.PublicAddress;
import dev.wardroom.platform.limits.RateLimits;
import jakarta.annotation.security.PermitAll;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.net.URI;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/api/v1/sso")
@PermitAll
public class SsoResource {
  private final CodeFlow flow;
  private final SingleSignOn singleSignOn;
  private final BearerLogins logins;
  private final Caller caller;
  private final SessionCookies cookies;
  private final AttemptCookies attempts;
  private final PublicAddress address;
  private final RateLimits limits;

  SsoResource(
      CodeFlow flow,
      SingleSignOn singleSignOn,
      BearerLogins logins,
      Caller caller,
      SessionCookies cookies,
      AttemptCookies attempts,
      PublicAddress address,
      RateLimits limits) {
    this.flow = flow;
    this.singleSignOn = singleSignOn;
    this.logins = logins;
    this.caller = caller;
    this.cookies = cookies;
    this.attempts = attempts;
    this.address = address;
    this.limits = limits;
  }

  @GET
  @Path("/login")
  public RestResponse<Void> login(@QueryParam("next") @DefaultValue("/") String next) {
    return inBrowser(
        () -> {
          LoginAttempt attempt = LoginAttempt.returningTo(next);
          return Cookies.set(
              redirect(flow.begin(attempt, callback()).toString()),
              attempts.begin(attempt, caller.request()));
        });
  }

  @GET
  @Path("/callback")
  public RestResponse<Void> finish(
      @QueryParam("state") @DefaultValue("") String state,
      @QueryParam("code") @DefaultValue("") String code) {
    return inBrowser(
        () -> {
          LoginAttempt attempt =
              attempts
                  .find(state, caller.request())
                  .filter(found -> !code.isBlank())
                  .orElseThrow(SsoResource::failed);
          CodeFlow.Granted granted =
              flow.finish(attempt, code, callback()).orElseThrow(SsoResource::failed);
          Function<String, List<String>> cookiesFor = cookies.forLogin(caller.request());
          Session session =
              singleSignOn.open(granted, caller.sessionUnlessBanned(), caller.device());
          return Cookies.set(
              Cookies.set(redirect(attempt.next()), cookiesFor.apply(session.token())),
              attempts.end(attempt, caller.request()));
        });
  }

  @POST
  @Path("/logout")
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public void loggedOut(@FormParam("logout_token") @DefaultValue("") String token) {
    if (!logins.loggedOutAtProvider(token)) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "not-a-logout-token",
          "\"{field}\" is not a logout token from this server's provider.",
          "logout_token");
    }
  }

  /**
   * Runs a step of the login. A failure redirects to the login page with its code, since a browser
   * would show raw JSON.
   */
  private RestResponse<Void> inBrowser(Supplier<RestResponse.ResponseBuilder<Void>> step) {
    try {
      limits.of(AccountResource.LOGINS, caller.address()).spend();
      return step.get().build();
    } catch (RuntimeException failure) {
      return redirect("/login?problem=" + Failures.explain(failure).code()).build();
    }
  }

  private URI callback() {
    return address.own(caller.request(), "/api/v1/sso/callback");
  }

  private static RestResponse.ResponseBuilder<Void> redirect(String location) {
    return RestResponse.ResponseBuilder.<Void>create(303).header("Location", location);
  }

  private static Problem failed() {
    return new Problem(
        AccountError.SSO_FAILED,
        "not-completed",
        "The login was cancelled, took too long, or was refused.");
  }
}
