package dev.wardroom.account;

import dev.wardroom.account.session.Caller;
import dev.wardroom.account.session.CookieReplaced;
import dev.wardroom.account.session.Cookies;
import dev.wardroom.account.session.SessionCookies;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.ws.rs.core.Response;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jboss.resteasy.reactive.RestResponse;

/** Answers a login with its token, in the body and in the browser's cookies. */
@Singleton
public final class LoginResponses {
  private final SessionCookies cookies;
  private final Caller caller;
  private final Event<CookieReplaced> replacements;

  LoginResponses(SessionCookies cookies, Caller caller, Event<CookieReplaced> replacements) {
    this.cookies = cookies;
    this.caller = caller;
    this.replacements = replacements;
  }

  public RestResponse<Accounts.Grant> granted(Supplier<Accounts.Grant> login) {
    caller.checkExpectedPlayer();
    Function<String, List<String>> cookiesFor = cookies.forLogin(caller.request());
    Accounts.Grant grant = login.get();
    List<String> replaced = cookies.tokenHashes(caller.request());
    if (!replaced.isEmpty()) {
      replacements.fire(new CookieReplaced(replaced, grant.player().id()));
    }
    return Cookies.set(
            RestResponse.ResponseBuilder.create(Response.Status.CREATED, grant),
            cookiesFor.apply(grant.token()))
        .build();
  }
}
