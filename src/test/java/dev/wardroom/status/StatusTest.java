package dev.wardroom.status;

import static dev.wardroom.testing.Api.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Build;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.MailServer;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import org.junit.jupiter.api.Test;

@QuarkusTest
class StatusTest extends OnServer {
  private final User admin = staff(Role.ADMIN);

  @Test
  void itShowsTheReleaseTheDatabaseAndTheDisk() {
    JsonNode status = status();

    assertThat(status.get("release").asText()).isEqualTo(Build.VERSION);
    assertThat(status.get("databaseBytes").asLong()).isGreaterThan(1_000_000);
    assertThat(status.get("freeDiskBytes").asLong()).isPositive();
    assertThat(status.at("/backup/scheduled").asBoolean()).isFalse();
  }

  @Test
  void mailIsJudgedByItsLastAttempt() {
    String refused = Api.freshName() + "@example.test";
    mail().treat(refused, MailServer.Conduct.REFUSE);

    give(refused);
    eventually()
        .until(() -> status().at("/mail/cause").asText().equals("the mail server answered 550"));
    give(Api.freshName() + "@example.test");
    eventually().until(() -> status().at("/mail/state").asText().equals("working"));
  }

  private void give(String address) {
    json(api.as(admin, "address", address, "password", User.PASSWORD).put("/me/email"), 200);
  }

  private JsonNode status() {
    return json(api.as(admin).get("/moderation/status"), 200);
  }
}
