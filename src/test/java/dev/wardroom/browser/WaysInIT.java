package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.wardroom.browser.Audit.audit;

import com.fasterxml.jackson.databind.node.ObjectNode;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.User;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** The login page offers what the host has switched on, and says why a login failed. */
class WaysInIT extends InBrowser {

  /** The shared server has every default, so only what it says of its ways in is replaced. */
  private Visitor offered(Device device, String logins) {
    Visitor visitor = visitor(device);
    visitor
        .page()
        .route(
            "**/sessions/current",
            route -> {
              ObjectNode session = (ObjectNode) Api.parse(route.fetch().text());
              session.set("logins", Api.parse(logins));
              route.fulfill(new Route.FulfillOptions().setBody(session.toString()));
            });
    return visitor;
  }

  @Test
  void withoutGuestsAnInvitationLeadsThroughTheLoginPageAndBack() {
    String game = opponent(server.api().account()).ok("game.open").get("game").asText();
    Visitor visitor =
        offered(Device.DESKTOP, "{\"guests\":false,\"passwords\":true,\"sso\":\"Harbour ID\"}");
    assertThat(visitor.open("/lobby").text("This server has no guests")).isVisible();
    assertThat(visitor.button("Enter as a guest")).hasCount(0);
    visitor.open("/").press("Play the CPU");
    assertThat(visitor.page()).hasURL(server.url() + "/login?next=%2F");

    audit(visitor.open("/game/" + game).press("Take the seat"), "Continue with Harbour ID");
    visitor.fill("Name", server.api().account().name()).fill("Password", User.PASSWORD);
    visitor.press("Log in").press("Take the seat");
    assertThat(visitor.button("Ready")).isVisible();
  }

  @Test
  void withoutPasswordsThereIsOnlySingleSignOnAndItsFailuresAreExplained() {
    Visitor visitor =
        offered(Device.PHONE, "{\"guests\":true,\"passwords\":false,\"sso\":\"Harbour ID\"}");
    visitor.open("/account").press("Enter as a guest");
    assertThat(visitor.heading("You are a guest")).isVisible();
    assertThat(visitor.role(AriaRole.LINK, "Register")).hasCount(0);

    visitor.open("/register?next=/rules");
    assertThat(visitor.role(AriaRole.LINK, "Continue with Harbour ID"))
        .hasAttribute("href", "/api/v1/sso/login?next=%2Frules");
    assertThat(visitor.find("main input")).hasCount(0);

    Map.of(
            "sso-unavailable", "Harbour ID is not answering",
            "sso-misconfigured", "Harbour ID does not accept this server",
            "sso-failed", "was cancelled",
            "banned", "has banned",
            "rate-limited", "too many logins",
            "constructor", "Something went wrong")
        .forEach(
            (code, words) ->
                assertThat(visitor.open("/login?problem=" + code).find(".problem"))
                    .containsText(words));
    audit(visitor, "Your first login");
  }
}
