package dev.wardroom.notice.email;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.MailServer;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Collections;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@QuarkusTest
class ResetLinkTest extends WithMail {
  @Test
  void aLinkSetsAPasswordOnceAndEndsTheOtherLinksAndSessions() {
    User user = api.account();
    String address = addressOf(user);
    ask(address.toUpperCase(Locale.ROOT));
    String first = mail().take(address).code();
    api.as(null, "address", address)
        .header("Host", "elsewhere.test")
        .post("/recovery/email")
        .then()
        .statusCode(204);
    MailServer.Message second = mail().take(address);
    assertThat(second.link()).matches("http://127\\.0\\.0\\.1:\\d+/reset-password#.+");

    assertThat(User.of(json(reset(first), 201)).id()).isEqualTo(user.id());

    problem(api.as(user).get("/me"), 401, "unauthenticated");
    problem(reset(first), 401, "wrong-credentials");
    problem(reset(second.code()), 401, "wrong-credentials");
  }

  @ParameterizedTest
  @ValueSource(strings = {"an hour", "a new password", "a new address", "removal"})
  void aLinkEndsWith(String event) {
    User user = api.account();
    String address = addressOf(user);
    ask(address);
    String code = mail().take(address).code();

    switch (event) {
      case "an hour" ->
          database.run(
              "update email_link set expires_at = expires_at - interval '3601 s' where player_id = ?",
              user.id());
      case "a new password" ->
          api.as(user, "current", User.PASSWORD, "password", "another password")
              .put("/me/password");
      case "a new address" -> addressOf(user);
      default -> api.as(user).delete("/me/email");
    }

    problem(reset(code), 401, "wrong-credentials");
  }

  @Test
  void everyAddressGetsTheSameAnswerAndOnlyAConfirmedOneGetsLinksFiveADay() {
    User unconfirmed = api.account();
    String pending = freshAddress();
    json(give(unconfirmed, pending), 200);
    mail().take(pending);
    User user = api.account();
    String flooded = addressOf(user);
    String last = addressOf(api.account());
    String unknown = freshAddress();

    Stream.of(unknown, pending).forEach(this::ask);
    Collections.nCopies(7, flooded).forEach(this::ask);
    // Requests are looked at in order, so the others are done when this one's message comes.
    ask(last);
    mail().take(last);

    Stream.of(user, unconfirmed).forEach(this::awaitEmptyOutbox);
    assertThat(mail().messagesTo(flooded)).hasSize(5);
    assertThat(mail().messagesTo(pending)).isEmpty();
    assertThat(mail().messagesTo(unknown)).isEmpty();
  }

  @Test
  void theAnswerDoesNotWaitForTheSearchWhoseTimeCouldGiveAnAccountAway() throws SQLException {
    String address = addressOf(api.account());

    try (Connection holder = database.connect()) {
      holder.setAutoCommit(false);
      TestDatabase.run(holder, "lock table email_address");
      ask(address);
    }

    assertThat(mail().take(address).link()).contains("/reset-password#");
  }

  private void ask(String address) {
    api.as(null, "address", address).post("/recovery/email").then().statusCode(204);
  }

  private Response reset(String code) {
    return api.as(null, "code", code, "password", "a newer password").post("/recovery/password");
  }
}
