package dev.wardroom.recovery;

import dev.wardroom.account.AccountError;
import dev.wardroom.account.Accounts;
import dev.wardroom.notice.email.EmailResource;
import dev.wardroom.notice.email.ResetLinks;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Optional;

/**
 * Sets a new password for whoever has an account's recovery code, or a link that was sent to it.
 */
@Singleton
final class Recovery {
  private static final Rate WRONG_CODES =
      new Rate("wrong-recovery-codes", 10, Duration.ofMinutes(10), "wrong codes from this address");

  private final Accounts accounts;
  private final RecoveryCodes codes;
  private final ResetLinks links;
  private final RateLimits limits;

  Recovery(Accounts accounts, RecoveryCodes codes, ResetLinks links, RateLimits limits) {
    this.links = links;
    this.accounts = accounts;
    this.codes = codes;
    this.limits = limits;
  }

  void sendLink(String email, String address) {
    accounts.checkPasswordsEnabled();
    limits.of(EmailResource.EMAILS, address).spend();
    links.request(email);
  }

  /** A password that is refused leaves the code unspent. */
  Accounts.Grant reset(String code, String password, String address, String device) {
    accounts.checkPasswordsEnabled();
    RateLimits.Allowance guesses = limits.of(WRONG_CODES, address);
    guesses.check();
    Optional<String> owner = ownerOf(code);
    if (owner.isEmpty()) {
      guesses.spend();
      throw wrongCode();
    }
    // The code is looked up again under the player's lock. The new password then ends it.
    return accounts.recover(
        owner.get(),
        password,
        device,
        () -> {
          if (!ownerOf(code).equals(owner)) {
            throw wrongCode();
          }
        });
  }

  private Optional<String> ownerOf(String code) {
    return codes.ownerOf(code).or(() -> links.ownerOf(code));
  }

  private static Problem wrongCode() {
    return new Problem(
        AccountError.WRONG_CREDENTIALS,
        "recovery-code",
        "That code or link is wrong, has expired or has been used.");
  }
}
