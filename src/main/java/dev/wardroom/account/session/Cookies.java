package dev.wardroom.account.session;

import dev.wardroom.platform.http.PublicAddress;
import io.vertx.core.http.Cookie;
import io.vertx.core.http.CookieSameSite;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import org.jboss.resteasy.reactive.RestResponse;

/** Builds {@code Set-Cookie} values with HttpOnly and SameSite=Lax. */
@Singleton
public final class Cookies {
  private static final String HEADER = "Set-Cookie";

  private final PublicAddress address;
  private final RoutingContext context;

  Cookies(PublicAddress address, RoutingContext context) {
    this.address = address;
    this.context = context;
  }

  /** The cookie's value, which is empty if the request has none. */
  public static String read(HttpServerRequest request, String name) {
    Cookie cookie = request.getCookie(name);
    return cookie == null ? "" : cookie.getValue();
  }

  public static <T> RestResponse.ResponseBuilder<T> set(
      RestResponse.ResponseBuilder<T> response, List<String> values) {
    values.forEach(value -> response.header(HEADER, value));
    return response;
  }

  public String cleared(String name) {
    return of(name, "", Duration.ZERO);
  }

  public String of(String name, String value, Duration maxAge) {
    return Cookie.cookie(name, value)
        .setPath("/")
        .setMaxAge(maxAge.toSeconds())
        .setHttpOnly(true)
        .setSameSite(CookieSameSite.LAX)
        .setSecure(address.isSecure(context.request()))
        .encode()
        .replace("HTTPOnly", "HttpOnly");
  }
}
