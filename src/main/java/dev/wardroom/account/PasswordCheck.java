package dev.wardroom.account;

import dev.wardroom.account.name.PlayerName;
import dev.wardroom.account.session.Session;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;

/** Checks typed passwords, and limits guessing. Thread-safe. */
@Singleton
final class PasswordCheck {
  private static final Rate WRONG_PASSWORDS =
      new Rate("wrong-passwords", 10, Duration.ofMinutes(10), "wrong passwords for this name");
  private static final Rate WRONG_PASSWORDS_ANYWHERE =
      new Rate(
          "wrong-passwords-anywhere", 50, Duration.ofHours(1), "wrong passwords for this name");

  /** What each address may still get wrong while an account is being guessed at from many. */
  private static final int GUESSES_UNDER_ATTACK = 2;

  private final Passwords passwords;
  private final RateLimits limits;

  PasswordCheck(Passwords passwords, RateLimits limits) {
    this.passwords = passwords;
    this.limits = limits;
  }

  /**
   * Guesses are limited for each address, and for each account. An account past its limit still
   * takes a few from every address, so that strangers cannot lock its owner out.
   */
  PlayerRow verify(String name, String password, String source) {
    return passwords.withinCap(() -> verifyInTurn(name, password, source));
  }

  /** Counted by session, so that a neighbour's guesses do not stand in the way. */
  PlayerRow verifyOwn(Session session, String password) {
    try {
      return verify(session.player().name(), password, session.id());
    } catch (Problem refusal) {
      // Not a 401, which tells a client that its session is gone.
      throw refusal.is(ErrorCode.WRONG_CREDENTIALS)
          ? new Problem(ErrorCode.WRONG_PASSWORD, "mismatch", "That is not your password.")
          : refusal;
    }
  }

  /**
   * The row, locked, unless its password was reset or it was deleted while a hash was being
   * checked.
   */
  static PlayerRow unchanged(PlayerRow verified) {
    return lockIfUnchanged(verified)
        .orElseThrow(
            () ->
                new Problem(
                    ErrorCode.WRONG_CREDENTIALS,
                    "just-changed",
                    "The password has just been changed."));
  }

  /** As {@link #unchanged}, for a row from {@link #verifyOwn}. */
  static PlayerRow ownUnchanged(PlayerRow verified) {
    return lockIfUnchanged(verified)
        .orElseThrow(
            () ->
                new Problem(
                    ErrorCode.WRONG_PASSWORD,
                    "just-changed",
                    "The password has just been changed."));
  }

  private static Optional<PlayerRow> lockIfUnchanged(PlayerRow verified) {
    return Optional.of(PlayerRow.locked(verified.id))
        .filter(row -> Objects.equals(row.passwordHash, verified.passwordHash));
  }

  private PlayerRow verifyInTurn(String name, String password, String source) {
    String account = PlayerName.lookupKey(name).orElse("");
    RateLimits.Allowance fromHere = limits.of(WRONG_PASSWORDS, source + " " + account);
    RateLimits.Allowance fromAnywhere = limits.of(WRONG_PASSWORDS_ANYWHERE, account);
    // One at a time, or guesses sent in parallel would all pass the checks.
    synchronized (fromHere) {
      fromHere.check();
      if (fromHere.spent() >= GUESSES_UNDER_ATTACK) {
        fromAnywhere.check();
      }
      // Names are public, so an unknown one need not take as long as a wrong password.
      Optional<PlayerRow> row =
          QuarkusTransaction.requiringNew()
              .call(() -> PlayerRow.named(name))
              .filter(
                  found ->
                      found.passwordHash != null
                          && passwords.matches(password, found.passwordHash));
      if (row.isEmpty()) {
        fromHere.trySpend();
        fromAnywhere.trySpend();
      }
      return row.orElseThrow(
          () ->
              new Problem(
                  ErrorCode.WRONG_CREDENTIALS, "mismatch", "The name or the password is wrong."));
    }
  }
}
