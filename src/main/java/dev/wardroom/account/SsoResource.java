package dev.wardroom.account;

import dev.wardroom.account.oidc.CodeFlow;
import dev.wardroom.account.oidc.LoginAttempt;
import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.Rate;
import dev.wardroom.platform.RateLimits;
import dev.wardroom.platform.http.PublicAddress;
import jakarta.ws.rs.Consumes;
import jakarta.ws.rs.CookieParam;
import jakarta.ws.rs.DefaultValue;
import jakarta.ws.rs.FormParam;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.QueryParam;
import jakarta.ws.rs.core.MediaType;
import java.net.URI;
import java.time.Duration;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestResponse;

@Path("/api/v1/sso")
public class SsoResource {
  private static final String ATTEMPT_COOKIE = "wardroom_login";
  private static final Duration ATTEMPT_LIFE = Duration.ofMinutes(30);

  private final CodeFlow flow;
  private final SingleSignOn singleSignOn;
  private final BearerLogins logins;
  private final Caller caller;
  private final Cookies cookies;
  private final PublicAddress address;
  private final RateLimits limits;

  SsoResource(
      CodeFlow flow,
      SingleSignOn singleSignOn,
      BearerLogins logins,
      Caller caller,
      Cookies cookies,
      PublicAddress address,
      RateLimits limits) {
    this.flow = flow;
    this.singleSignOn = singleSignOn;
    this.logins = logins;
    this.caller = caller;
    this.cookies = cookies;
    this.address = address;
    this.limits = limits;
  }

  @GET
  @Path("/login")
  public RestResponse<Void> login(@QueryParam("next") @DefaultValue("/") String next) {
    return inBrowser(
        () -> {
          LoginAttempt attempt = LoginAttempt.returningTo(next);
          return redirect(flow.begin(attempt, callback()).toString())
              .header(Cookies.HEADER, cookies.of(ATTEMPT_COOKIE, attempt.toCookie(), ATTEMPT_LIFE));
        });
  }

  @GET
  @Path("/callback")
  public RestResponse<Void> finish(
      @QueryParam("state") @DefaultValue("") String state,
      @QueryParam("code") @DefaultValue("") String code,
      @CookieParam(ATTEMPT_COOKIE) @DefaultValue("") String cookie) {
    return inBrowser(
        () -> {
          LoginAttempt attempt =
              LoginAttempt.fromCookie(cookie)
                  .filter(found -> found.state().equals(state) && !code.isBlank())
                  .orElseThrow(SsoResource::failed);
          CodeFlow.Granted granted =
              flow.finish(attempt, code, callback()).orElseThrow(SsoResource::failed);
          Session session =
              singleSignOn.open(granted, caller.sessionUnlessBanned(), caller.device());
          return redirect(attempt.next())
              .header(Cookies.HEADER, cookies.session(session.token()))
              .header(Cookies.HEADER, cookies.of(ATTEMPT_COOKIE, "", Duration.ZERO));
        });
  }

  @POST
  @Path("/logout")
  @Consumes(MediaType.APPLICATION_FORM_URLENCODED)
  public void loggedOut(@FormParam("logout_token") @DefaultValue("") String token) {
    if (!logins.loggedOutAtProvider(token)) {
      throw Problem.inField(
          ErrorCode.BAD_VALUE, "logout_token", "is not a logout token from this server's provider");
    }
  }

  /** A person cannot read a problem document, so the login page is told the code. */
  private RestResponse<Void> inBrowser(Supplier<RestResponse.ResponseBuilder<Void>> step) {
    try {
      limits.of(Rate.LOGINS, caller.address()).spend();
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
        ErrorCode.SSO_FAILED, "The login was cancelled, took too long, or was refused.");
  }
}
