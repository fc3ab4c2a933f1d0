package dev.wardroom.notice.email;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.account.PlayerManagement;
import dev.wardroom.account.Players;
import dev.wardroom.account.Role;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.MailServer;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import jakarta.inject.Inject;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@QuarkusTest
class EmailAddressTest extends WithMail {
  @Inject PlayerManagement management;
  @Inject Players players;

  @Test
  void anAddressCountsOnceItsLinkIsUsedAndTheLinkWorksOnce() {
    User user = api.account();
    String address = freshAddress();
    problem(
        api.as(user, "address", address, "password", "a guess").put("/me/email"),
        403,
        "wrong-password");
    assertThat(json(give(user, address), 200).get("address").isNull()).isTrue();

    MailServer.Message message = mail().take(address);
    assertThat(message.link()).contains("/confirm-email#");
    assertThat(database.run("select email_link::text from email_link"))
        .isNotEmpty()
        .noneMatch(row -> row.contains(message.code()));
    problem(
        api.as(null, "code", message.code(), "password", "a newer password")
            .post("/recovery/password"),
        401,
        "wrong-credentials");

    assertThat(json(confirm(message.code()), 200).get("id").asText()).isEqualTo(user.id());
    assertThat(status(user).get("address").asText()).isEqualTo(address);
    problem(confirm(message.code()), 401, "wrong-credentials");
  }

  @Test
  void aLinkToOneAddressCannotConfirmAnotherAndTheOldOneServesMeanwhile() {
    User user = api.account();
    String old = addressOf(user);
    String own = freshAddress();
    json(give(user, own), 200);
    String code = mail().take(own).code();

    json(give(user, freshAddress()), 200);

    problem(confirm(code), 401, "wrong-credentials");
    assertThat(status(user).get("address").asText()).isEqualTo(old);
  }

  @Test
  void allAccountsTogetherCanSendAStrangersMailboxThreeMessagesADay() {
    String name = Api.freshName();
    User first = api.account();
    User second = api.account();
    json(give(first, name + "@example.test"), 200);
    json(give(first, name + "+1@example.test"), 200);
    json(give(second, name.toUpperCase(Locale.ROOT) + "@example.test"), 200);

    problem(give(second, name.replace("sail", "sail.") + "@EXAMPLE.test"), 429, "rate-limited");
  }

  @Test
  void anAddressIsPrivateExportedAndErased() {
    User user = api.account();
    String address = addressOf(user);
    assertThat(api.get("/players/{name}", user.name()).toString()).doesNotContain(address);
    assertThat(
            json(api.as(staff(Role.ADMIN)).get("/moderation/players/{name}", user.name()), 200)
                .toString())
        .doesNotContain(address);
    assertThat(json(api.as(user).get("/me/export"), 200).at("/email/address").asText())
        .isEqualTo(address);
    String other = freshAddress();
    mail().treat(other, MailServer.Conduct.DEFER);
    json(give(user, other), 200);
    awaitRetry(user);

    api.as(user, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);

    assertThat(queued(user)).isEmpty();
    assertThat(
            database.run(
                "select player_id from email_address union select player_id from email_link"))
        .doesNotContain(user.id());
  }

  @Test
  void anAdminsResetRemovesTheAddress() {
    User user = api.account();
    addressOf(user);

    management.resetPassword(players.byId(user.id()));

    assertThat(database.run("select player_id from email_address")).doesNotContain(user.id());
  }

  @ParameterizedTest
  @EnumSource(names = {"DEFER", "DROP", "HANG"})
  void aMessageThatFailsIsSentLaterAndItsConnectionIsClosed(MailServer.Conduct conduct) {
    User user = api.account();
    String address = freshAddress();
    mail().treat(address, conduct);

    json(give(user, address), 200);
    awaitRetry(user);
    eventually().until(() -> mail().attempts(address) == 1);
    mail().treat(address, MailServer.Conduct.ACCEPT);
    retryNow(user);

    json(confirm(mail().take(address).code()), 200);
    awaitEmptyOutbox(user);
    assertThat(mail().messagesTo(address)).isEmpty();
  }

  @Test
  void aRefusedMessageIsNotSentAgainAndThePlayerIsTold() {
    User user = api.account();
    String address = freshAddress();
    mail().treat(address, MailServer.Conduct.REFUSE);

    json(give(user, address), 200);

    awaitEmptyOutbox(user);
    assertThat(status(user).get("refused").asBoolean()).isTrue();
  }
}
