package dev.wardroom.account;

import dev.wardroom.account.oidc.OidcSettings;
import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.PublicAddress;
import dev.wardroom.rules.Player;
import jakarta.ws.rs.DELETE;
import jakarta.ws.rs.GET;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.PathParam;
import jakarta.ws.rs.Produces;
import jakarta.ws.rs.core.MediaType;
import java.net.URI;
import java.util.Optional;
import org.jboss.resteasy.reactive.RestResponse;
import org.jspecify.annotations.Nullable;

@Path("/api/v1")
@Produces(MediaType.APPLICATION_JSON)
public class SessionResource {

  /** The ways in. {@code sso} is the provider's name, or null. */
  record Logins(boolean guests, boolean passwords, @Nullable String sso) {}

  record Current(
      @Nullable Player player,
      Role role,
      Session.@Nullable Method method,
      @Nullable URI logoutUrl,
      @Nullable String banReason,
      Logins logins) {}

  private final Sessions sessions;
  private final Authenticator authenticator;
  private final SingleSignOn singleSignOn;
  private final Caller caller;
  private final Cookies cookies;
  private final PublicAddress address;
  private final Logins logins;

  SessionResource(
      Sessions sessions,
      Authenticator authenticator,
      SingleSignOn singleSignOn,
      Caller caller,
      Cookies cookies,
      PublicAddress address,
      Settings settings,
      OidcSettings oidc) {
    this.sessions = sessions;
    this.authenticator = authenticator;
    this.singleSignOn = singleSignOn;
    this.caller = caller;
    this.cookies = cookies;
    this.address = address;
    this.logins =
        new Logins(
            settings.guests(),
            settings.passwords(),
            oidc.issuer().map(issuer -> oidc.name()).orElse(null));
  }

  @GET
  @Path("/sessions/current")
  public Current current() {
    try {
      return caller
          .session()
          .map(this::describe)
          .orElse(new Current(null, Role.PLAYER, null, null, null, logins));
    } catch (Problem refusal) {
      if (refusal.is(ErrorCode.BANNED)) {
        return new Current(null, Role.PLAYER, null, null, refusal.message(), logins);
      }
      throw refusal;
    }
  }

  @DELETE
  @Path("/sessions/current")
  public RestResponse<Void> logOut() {
    authenticator.logOut(caller.requireSession());
    return RestResponse.ResponseBuilder.<Void>noContent()
        .header(Cookies.HEADER, cookies.noSession())
        .build();
  }

  @GET
  @Path("/sessions")
  public Page<Sessions.Entry> list() {
    Session session = caller.requirePerson();
    return Page.whole(sessions.of(session.player().id(), session.id()));
  }

  @DELETE
  @Path("/sessions/{id}")
  public void revoke(@PathParam("id") String id) {
    sessions.close(caller.requirePerson().player().id(), id);
  }

  private Current describe(Session session) {
    Optional<URI> logoutUrl =
        session.method() == Session.Method.SSO
            ? singleSignOn.logoutPage(session, address.own(caller.request(), "/"))
            : Optional.empty();
    return new Current(
        session.player(), session.role(), session.method(), logoutUrl.orElse(null), null, logins);
  }
}
