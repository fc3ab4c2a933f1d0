package dev.wardroom.account;

import dev.wardroom.account.oidc.OidcSettings;
import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Failures;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Mail;
import dev.wardroom.platform.Mailboxes;
import dev.wardroom.platform.Phase;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.Rate;
import dev.wardroom.platform.RateLimits;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.StartupFailure;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.rules.Player;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.util.Objects;
import java.util.Optional;

/**
 * Makes guests and accounts, and looks after passwords. No transaction is open while one hashes.
 */
@Singleton
@Startup(Phase.OPEN_DATABASE - 1)
public final class Accounts {
  private static final int GUEST_NAME_ATTEMPTS = 8;

  /** What each address may still get wrong while an account is being guessed at from many. */
  private static final int GUESSES_UNDER_ATTACK = 2;

  /** A login, with the only copy of its token. */
  record Grant(String token, Player player) {
    static Grant of(Session session) {
      return new Grant(session.token(), session.player());
    }
  }

  private final Sessions sessions;
  private final Passwords passwords;
  private final Mailboxes mailboxes;
  private final RateLimits limits;
  private final Settings settings;
  private final DatabaseClock clock;

  Accounts(
      Sessions sessions,
      Passwords passwords,
      Mailboxes mailboxes,
      RateLimits limits,
      Settings settings,
      OidcSettings oidc,
      DatabaseClock clock) {
    this.sessions = sessions;
    this.passwords = passwords;
    this.mailboxes = mailboxes;
    this.limits = limits;
    this.settings = settings;
    this.clock = clock;
    if (!settings.guests() && !settings.passwords() && oidc.issuer().isEmpty()) {
      throw StartupFailure.because(
          "with WARDROOM_GUESTS and WARDROOM_PASSWORDS off, nobody can log in. Set WARDROOM_OIDC_ISSUER.");
    }
  }

  Grant newGuest(String device) {
    checkEnabled(settings.guests(), "guests");
    for (int attempt = 0; ; attempt++) {
      PlayerRow row =
          PlayerRow.create(Player.Kind.GUEST, GuestNames.draw(Ids.RANDOM, attempt), clock.now());
      try {
        return QuarkusTransaction.requiringNew()
            .call(() -> enrol(row, Session.Method.GUEST, device));
      } catch (Problem taken) {
        if (attempt == GUEST_NAME_ATTEMPTS) {
          throw Failures.busy();
        }
      }
    }
  }

  /** A guest's session makes that guest the account. Anyone else gets a new player. */
  Grant register(String typedName, String password, Optional<Session> caller, String device) {
    checkEnabled(settings.passwords(), "passwords");
    Optional<Session> guest =
        caller.filter(session -> session.player().kind() == Player.Kind.GUEST);
    PlayerName name =
        QuarkusTransaction.requiringNew()
            .call(
                () ->
                    Naming.free(typedName, guest.map(session -> session.player().id()).orElse("")));
    String hash = passwords.hash(password);
    return QuarkusTransaction.requiringNew()
        .call(
            () -> {
              if (guest.isPresent()) {
                return promote(guest.get(), name, hash);
              }
              PlayerRow row = PlayerRow.create(Player.Kind.ACCOUNT, name, clock.now());
              row.passwordHash = hash;
              return enrol(row, Session.Method.PASSWORD, device);
            });
  }

  Grant logIn(String name, String password, String address, String device) {
    checkEnabled(settings.passwords(), "passwords");
    PlayerRow verified = verify(name, password, address);
    return QuarkusTransaction.requiringNew()
        .call(() -> Grant.of(sessions.open(unchanged(verified), Session.Method.PASSWORD, device)));
  }

  /** Also ends the player's other sessions, in case the old password had got out. */
  void changePassword(Session session, String current, String password) {
    if (session.method() != Session.Method.PASSWORD) {
      throw new Problem(ErrorCode.FORBIDDEN, "This account has no password here.");
    }
    PlayerRow verified = verifyOwn(session, current);
    String hash = passwords.hash(password);
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              unchanged(verified).passwordHash = hash;
              sessions.closeAll(verified.id, row -> !row.id.equals(session.id()));
            });
  }

  /** Before something grave, makes sure that it is not just somebody at an open browser. */
  public void confirm(Session session, String password) {
    if (session.method() == Session.Method.PASSWORD) {
      verifyOwn(session, password);
    }
  }

  /** Counted by session, so that a neighbour's guesses do not stand in the way. */
  private PlayerRow verifyOwn(Session session, String password) {
    try {
      return verify(session.player().name(), password, session.id());
    } catch (Problem refusal) {
      // Not a 401, which tells a client that its session is gone.
      throw refusal.is(ErrorCode.WRONG_CREDENTIALS)
          ? new Problem(ErrorCode.WRONG_PASSWORD, "That is not your password.")
          : refusal;
    }
  }

  /**
   * The row, locked, unless its password was reset or it was deleted while a hash was being
   * checked.
   */
  private static PlayerRow unchanged(PlayerRow verified) {
    PlayerRow row = PlayerRow.locked(verified.id);
    if (!Objects.equals(row.passwordHash, verified.passwordHash)) {
      throw new Problem(ErrorCode.WRONG_CREDENTIALS, "The password has just been changed.");
    }
    return row;
  }

  void resetPassword(String playerId, String password) {
    String hash = passwords.hash(password);
    QuarkusTransaction.joiningExisting()
        .run(
            () -> {
              PlayerRow.locked(playerId).passwordHash = hash;
              sessions.closeAll(playerId, any -> true);
            });
  }

  /**
   * Guesses are limited for each address, and for each account. An account past its limit still
   * takes a few from every address, so that strangers cannot lock its owner out.
   */
  private PlayerRow verify(String name, String password, String source) {
    return passwords.withinCap(() -> verifyInTurn(name, password, source));
  }

  private PlayerRow verifyInTurn(String name, String password, String source) {
    String account = PlayerName.lookupKey(name).orElse("");
    RateLimits.Allowance fromHere = limits.of(Rate.WRONG_PASSWORDS, source + " " + account);
    RateLimits.Allowance fromAnywhere = limits.of(Rate.WRONG_PASSWORDS_ANYWHERE, account);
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
          () -> new Problem(ErrorCode.WRONG_CREDENTIALS, "The name or the password is wrong."));
    }
  }

  private Grant enrol(PlayerRow row, Session.Method method, String device) {
    Naming.save(row);
    return Grant.of(sessions.open(row, method, device));
  }

  private Grant promote(Session guest, PlayerName name, String hash) {
    PlayerRow row = PlayerRow.locked(guest.player().id());
    if (row.kind != Player.Kind.GUEST) {
      throw Credential.refused(); // Another request with this token was first, and has replaced it.
    }
    row.rename(name);
    row.kind = Player.Kind.ACCOUNT;
    row.passwordHash = hash;
    Naming.save(row);
    mailboxes.sendOnCommit(row.id, Mail.of(Mail.Kind.PLAYER_CHANGED));
    return new Grant(sessions.promote(guest), row.toPlayer());
  }

  private static void checkEnabled(boolean enabled, String what) {
    if (!enabled) {
      throw new Problem(ErrorCode.LOGIN_DISABLED, "This server has " + what + " switched off.");
    }
  }
}
