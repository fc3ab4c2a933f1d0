package dev.wardroom.account;

import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Mail;
import dev.wardroom.platform.Mailboxes;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.Rate;
import dev.wardroom.platform.RateLimits;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.rules.Player;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.persistence.LockModeType;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.hibernate.exception.ConstraintViolationException;

/**
 * Makes guests, registers accounts and logs them in. No transaction is open while a password
 * hashes.
 */
@Singleton
final class Accounts {
  private static final int GUEST_NAME_ATTEMPTS = 8;

  /** A login, with the only copy of its token. */
  record Grant(String token, Player player) {}

  private final Sessions sessions;
  private final Passwords passwords;
  private final Mailboxes mailboxes;
  private final RateLimits limits;
  private final DatabaseClock clock;

  Accounts(
      Sessions sessions,
      Passwords passwords,
      Mailboxes mailboxes,
      RateLimits limits,
      DatabaseClock clock) {
    this.sessions = sessions;
    this.passwords = passwords;
    this.mailboxes = mailboxes;
    this.limits = limits;
    this.clock = clock;
  }

  Grant newGuest() {
    for (int attempt = 0; attempt < GUEST_NAME_ATTEMPTS; attempt++) {
      PlayerName name = GuestNames.draw(Ids.RANDOM, attempt);
      Optional<Grant> grant = unlessNameClashes(() -> enrol(PlayerRow.guest(name, clock.now())));
      if (grant.isPresent()) {
        return grant.get();
      }
    }
    throw Failures.busy();
  }

  /** A guest's session makes that guest the account. Anyone else gets a new player. */
  Grant register(String typedName, String password, Optional<Session> caller) {
    PlayerName name = PlayerName.parse(typedName);
    Optional<Session> guest =
        caller.filter(session -> session.player().kind() == Player.Kind.GUEST);
    checkFree(name, guest.map(session -> session.player().id()).orElse(""));
    String hash = passwords.hash(password);
    return unlessNameClashes(
            () -> guest.isPresent() ? promote(guest.get(), name, hash) : create(name, hash))
        .orElseThrow(() -> new Problem(ErrorCode.NAME_TAKEN, "Somebody has just taken that name."));
  }

  Grant logIn(String name, String password, String address) {
    // Paid before the check, or guesses sent in parallel would all get through.
    RateLimits.Allowance guesses =
        limits.of(Rate.WRONG_PASSWORDS, address + " " + PlayerName.lookupKey(name).orElse(""));
    guesses.spend();
    // Names are public, so an unknown one need not take as long as a wrong password.
    PlayerRow row =
        QuarkusTransaction.requiringNew()
            .call(() -> PlayerRow.named(name))
            .filter(
                found ->
                    found.passwordHash != null && passwords.matches(password, found.passwordHash))
            .orElseThrow(
                () ->
                    new Problem(ErrorCode.WRONG_CREDENTIALS, "The name or the password is wrong."));
    guesses.refund();
    return new Grant(sessions.open(row.id), row.toPlayer());
  }

  private void checkFree(PlayerName name, String ownId) {
    if (name.reserved()) {
      throw new Problem(ErrorCode.NAME_TAKEN, "That name is reserved, or looks like one that is.");
    }
    QuarkusTransaction.requiringNew()
        .call(() -> PlayerRow.clashingWith(name, ownId))
        .ifPresent(
            other -> {
              throw new Problem(
                  ErrorCode.NAME_TAKEN,
                  other.foldedName.equals(name.folded())
                      ? "The name " + other.name + " is taken."
                      : "That looks too much like " + other.name + ", which is taken.");
            });
  }

  private Grant create(PlayerName name, String hash) {
    PlayerRow row = PlayerRow.guest(name, clock.now());
    row.kind = Player.Kind.ACCOUNT;
    row.passwordHash = hash;
    return enrol(row);
  }

  private Grant enrol(PlayerRow row) {
    row.persistAndFlush();
    return new Grant(sessions.open(row.id), row.toPlayer());
  }

  private Grant promote(Session guest, PlayerName name, String hash) {
    PlayerRow row = PlayerRow.findById(guest.player().id(), LockModeType.PESSIMISTIC_WRITE);
    if (row.kind != Player.Kind.GUEST) {
      throw Credential.refused(); // Another request with this token was first, and has replaced it.
    }
    row.rename(name);
    row.kind = Player.Kind.ACCOUNT;
    row.passwordHash = hash;
    row.persistAndFlush();
    mailboxes.sendOnCommit(row.id, Mail.of(Mail.Kind.PLAYER_CHANGED));
    return new Grant(sessions.rotate(guest), row.toPlayer());
  }

  private static Optional<Grant> unlessNameClashes(Callable<Grant> write) {
    try {
      return Optional.of(QuarkusTransaction.requiringNew().call(write));
    } catch (ConstraintViolationException e) {
      return Optional.empty();
    }
  }
}
