package dev.wardroom.account.sso;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.sso.StandInProvider.Person;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One browser's cookies, and its requests in a login. It follows no redirect by itself. */
final class CookieJar {
  final Map<String, String> cookies = new ConcurrentHashMap<>();

  /** Goes through a whole login, which begins on one node and ends on the other. */
  static User logIn(StandInProvider provider, Person person, Api first, Api second) {
    CookieJar browser = new CookieJar();
    String page = browser.finish(second, provider.logIn(person, browser.begin(first, "/lobby")));
    if (!page.equals("/lobby")) {
      throw new AssertionError("The login led to " + page);
    }
    return browser.user(first);
  }

  /** Returns where the browser is sent. */
  String begin(Api node, String next) {
    return get(node, "/sso/login?next=" + next).header("Location");
  }

  /** Returns where the browser is sent. */
  String finish(Api node, String query) {
    return get(node, "/sso/callback?" + query).header("Location");
  }

  User user(Api node) {
    JsonNode me = Api.json(get(node, "/me"), 200);
    return new User(
        me.get("id").asText(), me.get("name").asText(), cookies.get("wardroom_session"));
  }

  Response get(Api node, String path) {
    Response response =
        node.request()
            .urlEncodingEnabled(false)
            .redirects()
            .follow(false)
            .cookies(cookies)
            .get(path);
    response
        .detailedCookies()
        .forEach(
            cookie ->
                cookies.compute(
                    cookie.getName(),
                    (name, old) -> cookie.getMaxAge() == 0 ? null : cookie.getValue()));
    return response;
  }
}
