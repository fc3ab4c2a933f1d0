package dev.wardroom.notice.email;

import static dev.wardroom.testing.Api.json;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.platform.jobs.Jobs;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;

/** What the tests of e-mail share. Each test has addresses of its own. */
abstract class WithMail extends OnServer {
  @Inject Jobs jobs;

  @BeforeEach
  void startTheMailServer() {
    mail();
  }

  static String freshAddress() {
    return Api.freshName() + "@example.test";
  }

  Response give(User user, String address) {
    return api.as(user, "address", address, "password", User.PASSWORD).put("/me/email");
  }

  Response confirm(String code) {
    return api.as(null, "code", code).post("/email/confirmation");
  }

  /** Gives the account a confirmed address, and returns it. */
  String addressOf(User user) {
    String address = freshAddress();
    json(give(user, address), 200);
    json(confirm(mail().take(address).code()), 200);
    return address;
  }

  JsonNode status(User user) {
    return json(api.as(user).get("/me/email"), 200);
  }

  List<String> queued(User user) {
    return database.run(
        "select payload from outbox where player_id = ? and channel = 'email'", user.id());
  }

  void awaitEmptyOutbox(User user) {
    eventually().until(() -> queued(user).isEmpty());
  }

  /** Waits until a failed attempt has been recorded, which ends its lease of two minutes. */
  void awaitRetry(User user) {
    eventually()
        .until(
            () ->
                !database
                    .run(
                        "select id from outbox where player_id = ? and attempts > 0 and due_at < now() + interval '1 min'",
                        user.id())
                    .isEmpty());
  }

  void retryNow(User user) {
    database.run("update outbox set due_at = now() where player_id = ?", user.id());
    jobs.scheduled("outbox").wake();
  }
}
