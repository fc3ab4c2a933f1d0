package dev.wardroom.site;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Registration;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.MailServer;
import dev.wardroom.testing.Modes;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.Pictures;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.awt.Color;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

@QuarkusTest
class SiteTest extends OnServer {
  private static final String SITE = "/moderation/site/";

  private final User admin = staff(Role.ADMIN);

  @Inject Site site;

  @AfterEach
  void leaveTheSiteAsItWas() {
    database.run("delete from site_setting");
    site.changed();
  }

  @Test
  void anAnnouncementReachesOpenSocketsAndThoseThatOpenLater() {
    TestSocket open = guest(api);
    assertThat(open.received("site.updated")).isEmpty();

    put("announcement", "text", "Pizza at <six>");

    assertThat(open.next("site.updated").at("/site/announcement").asText())
        .isEqualTo("Pizza at <six>");
    assertThat(guest(api).next("site.updated").at("/site/announcement").asText())
        .isEqualTo("Pizza at <six>");
    assertThat(file("/").asString()).contains("Pizza at &lt;six&gt;");
    put("announcement", "text", " ");
    assertThat(open.next("site.updated").at("/site/announcement").isNull()).isTrue();
  }

  @Test
  void aChangeWhoseNotificationWasLostStillArrives() {
    TestSocket open = guest(api);

    database.run("insert into site_setting values ('announcement', 'From elsewhere', 'r')");

    assertThat(open.next("site.updated").at("/site/announcement").asText())
        .isEqualTo("From elsewhere");
  }

  @Test
  void onAServerForMembersOnlyStrangersReadThePagesButNotTheAnnouncement() {
    put("announcement", "text", "Ann has won");
    put("pages/privacy", "markdown", "We keep **little**.");
    Modes.set(Registration.CLOSED, true);

    assertThat(api.get("/site").toString() + file("/").asString()).doesNotContain("Ann has won");
    assertThat(json(api.as(admin).get("/site"), 200).get("announcement").asText())
        .isEqualTo("Ann has won");
    assertThat(api.get("/site/pages/privacy").get("html").asText())
        .contains("<strong>little</strong>");
  }

  @Test
  void maintenanceStopsEveryWayIntoAGameAndLetsRunningOnesFinish() {
    Duel running = Duel.start(guest(api), guest(api), "turnSeconds", 3600);
    TestSocket host = guest(api);
    TestSocket visitor = guest(api);
    String table = host.ok("game.open", "turnSeconds", 3600).get("game").asText();
    String challenge = Duel.challenge(host, visitor.user(), "turnSeconds", 3600);

    api.as(admin).put(SITE + "maintenance").then().statusCode(204);

    visitor.refused("maintenance", "game.join", "game", table);
    visitor.refused("maintenance", "challenge.accept", "challenge", challenge);
    visitor.refused("maintenance", "challenge.create", "to", host.user().id());
    visitor.refused("maintenance", "queue.join", "turnSeconds", ownClock());
    visitor.refused("maintenance", "game.open");
    visitor.refused("maintenance", "game.open", "level", "random");
    host.refused("maintenance", "game.addBot", "game", table, "level", "random");
    visitor.ok("game.watch", "game", running.id());
    assertThat(running.place().winBy(running.host()).get("reason").asText()).isEqualTo("sunk");
    running.host().refused("maintenance", "game.rematch", "game", running.id());

    api.as(admin).delete(SITE + "maintenance").then().statusCode(204);
    visitor.ok("game.join", "game", table);
    visitor.ok("challenge.accept", "challenge", challenge);
  }

  @Test
  void aLogoAndAColourReachThePageAndTheInstalledApp() throws IOException {
    byte[] usual = file("/icons/icon-192.png").asByteArray();
    String withScript =
        new String(Pictures.of("png", 300, 100), StandardCharsets.ISO_8859_1) + "<script>";

    put("logo", "file", Pictures.base64(withScript.getBytes(StandardCharsets.ISO_8859_1)));
    put("accent", "colour", "#14509f");

    JsonNode manifest = json(file("/manifest.json"), 200);
    assertThat(manifest.get("theme_color").asText()).isEqualTo("#14509f");
    assertThat(file("/").asString())
        .contains("rel=\"icon\" href=\"" + api.get("/site").get("logo").asText());
    for (JsonNode icon : manifest.get("icons")) {
      Response served = file(icon.get("src").asText());
      BufferedImage picture = ImageIO.read(new ByteArrayInputStream(served.asByteArray()));
      assertThat(served.contentType()).isEqualTo("image/png");
      assertThat(served.header("X-Content-Type-Options")).isEqualTo("nosniff");
      assertThat(served.asString()).doesNotContain("<script>");
      assertThat(picture.getWidth() + "x" + picture.getHeight())
          .isEqualTo(icon.get("sizes").asText());
      assertThat(new Color(picture.getRGB(picture.getWidth() / 2, picture.getHeight() / 2)))
          .isEqualTo(Color.RED);
    }
    api.as(admin).delete(SITE + "logo").then().statusCode(204);
    assertThat(file("/icons/icon-192.png").asByteArray()).isEqualTo(usual);
  }

  @Test
  void aLogoIsCheckedByItsContent() {
    byte[] svg = "<svg xmlns='http://www.w3.org/2000/svg' onload='alert(1)'/>".getBytes(UTF_8);
    for (byte[] file :
        List.of(
            svg,
            new byte[0],
            Pictures.of("gif", 50, 50),
            Arrays.copyOf(Pictures.of("png", 200, 200), 60))) {
      assertThat(
              problem(
                  api.as(admin, "file", Pictures.base64(file)).put(SITE + "logo"),
                  400,
                  "bad-value"))
          .contains("PNG or a JPEG");
    }
    assertThat(
            problem(
                api.as(admin, "file", Pictures.base64(Pictures.of("png", 3000, 20)))
                    .put(SITE + "logo"),
                400,
                "bad-value"))
        .contains("3000 by 20");
    assertThat(api.get("/site").get("logo").isNull()).isTrue();
    put("logo", "file", Pictures.base64(Pictures.of("jpeg", 64, 64)));
  }

  @Test
  void mailCarriesTheLogoAndTheColour() {
    MailServer server = mail();
    String address = Api.freshName() + "@example.test";
    put("logo", "file", Pictures.logo());
    put("accent", "colour", "#14509f");

    json(api.as(admin, "address", address, "password", User.PASSWORD).put("/me/email"), 200);

    assertThat(server.take(address).text().replace("=\n", ""))
        .contains(
            "text/plain", "color:#14509f", "cid:logo@wardroom", "Content-ID: <logo@wardroom>");
  }

  @Test
  void aChangeIsLoggedOnce() {
    put("pages/legal", "markdown", "The club");
    put("pages/legal", "markdown", "The club");

    assertThat(api.get("/site").get("pages").toString()).isEqualTo("[\"legal\"]");
    assertThat(
            database.run(
                "select action || ' ' || detail from moderation_entry where moderator_id = ?",
                admin.id()))
        .containsExactly("EDIT_SITE legal");
  }

  private void put(String part, Object... fields) {
    api.as(admin, fields).put(SITE + part).then().statusCode(204);
  }

  private Response file(String path) {
    return api.request().basePath("").get(path);
  }
}
