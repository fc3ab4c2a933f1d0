package dev.wardroom.account;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.testing.User;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;

class PasswordsTest {
  private final Passwords passwords = new Passwords(OptionalInt.empty());

  private String hashBehind(int requests) {
    return requests == 0
        ? passwords.hash(User.PASSWORD)
        : passwords.withRequestPermit(() -> hashBehind(requests - 1));
  }

  @Test
  void aHashHasTheStrengthThatOwaspAsksFor() {
    assertThat(passwords.hash(User.PASSWORD)).startsWith("$argon2id$v=19$m=19456,t=2,p=1$");
  }

  @Test
  void aRequestBehindAHundredOthersIsToldToTryAgainAndEveryPlaceIsGivenBack() {
    assertThatThrownBy(() -> hashBehind(100))
        .isInstanceOfSatisfying(
            Problem.class, refusal -> assertThat(refusal.is(ErrorCode.TRY_AGAIN)).isTrue());

    assertThat(passwords.matches(User.PASSWORD, hashBehind(99))).isTrue();
  }
}
