package dev.wardroom.account;

import dev.wardroom.account.name.GuestNames;
import dev.wardroom.account.name.PlayerName;
import dev.wardroom.account.session.Credential;
import dev.wardroom.account.session.Session;
import dev.wardroom.account.session.Sessions;
import dev.wardroom.account.sso.OidcSettings;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.LifecycleOrder;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.cluster.Mailboxes;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.error.StartupFailure;
import dev.wardroom.rules.Player;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.util.Optional;

/**
 * Creates guests and accounts, logs them in and changes passwords. Hashing happens outside
 * transactions.
 */
@Singleton
@Startup(LifecycleOrder.OPEN_DATABASE - 1)
public final class Accounts {
  private static final int GUEST_NAME_ATTEMPTS = 8;

  /** The result of a login. It holds the only copy of the token, as the database stores a hash. */
  record Grant(String token, Player player) {
    static Grant of(Session session) {
      return new Grant(session.token(), session.player());
    }
  }

  private final Sessions sessions;
  private final Passwords passwords;
  private final PasswordCheck check;
  private final Mailboxes mailboxes;
  private final Settings settings;
  private final DatabaseClock clock;
  private final Event<PlayerRenamed> renames;

  Accounts(
      Sessions sessions,
      Passwords passwords,
      PasswordCheck check,
      Mailboxes mailboxes,
      Settings settings,
      OidcSettings oidc,
      DatabaseClock clock,
      Event<PlayerRenamed> renames) {
    this.renames = renames;
    this.sessions = sessions;
    this.passwords = passwords;
    this.check = check;
    this.mailboxes = mailboxes;
    this.settings = settings;
    this.clock = clock;
    if (!settings.guests() && !settings.passwords() && oidc.issuer().isEmpty()) {
      throw StartupFailure.because(
          "with WARDROOM_GUESTS and WARDROOM_PASSWORDS off, nobody can log in. Set WARDROOM_OIDC_ISSUER.");
    }
  }

  Grant newGuest(String device) {
    if (!settings.guests()) {
      throw new Problem(
          AccountError.LOGIN_DISABLED, "guests", "This server has guests switched off.");
    }
    for (int attempt = 0; ; attempt++) {
      PlayerRow row =
          PlayerRow.create(Player.Kind.GUEST, GuestNames.draw(Ids.RANDOM, attempt), clock.now());
      try {
        return QuarkusTransaction.requiringNew()
            .call(() -> saveAndLogIn(row, Session.Method.GUEST, device));
      } catch (Problem taken) {
        if (attempt == GUEST_NAME_ATTEMPTS) {
          throw Failures.busy();
        }
      }
    }
  }

  /**
   * Registers an account. A guest caller is upgraded in place, and anyone else gets a new player.
   */
  Grant register(String typedName, String password, Optional<Session> caller, String device) {
    checkPasswordsEnabled();
    Optional<Session> guest =
        caller.filter(session -> session.player().kind() == Player.Kind.GUEST);
    PlayerName name =
        QuarkusTransaction.requiringNew()
            .call(
                () ->
                    UniqueNames.requireFree(
                        typedName, guest.map(session -> session.player().id()).orElse("")));
    String hash = passwords.hash(password);
    return QuarkusTransaction.requiringNew()
        .call(
            () -> {
              if (guest.isPresent()) {
                return promote(guest.get(), name, hash);
              }
              PlayerRow row = PlayerRow.create(Player.Kind.ACCOUNT, name, clock.now());
              row.passwordHash = hash;
              return saveAndLogIn(row, Session.Method.PASSWORD, device);
            });
  }

  Grant logIn(String name, String password, String address, String device) {
    checkPasswordsEnabled();
    PlayerRow verified = check.verify(name, password, address);
    return QuarkusTransaction.requiringNew()
        .call(
            () ->
                Grant.of(
                    sessions.open(
                        PasswordCheck.lockUnchanged(verified), Session.Method.PASSWORD, device)));
  }

  /** Also ends the player's other sessions, in case the old password was leaked. */
  void changePassword(Session session, String current, String password) {
    if (session.method() != Session.Method.PASSWORD) {
      throw new Problem(
          ErrorCode.FORBIDDEN, "no-own-password", "This account has no password here.");
    }
    PlayerRow verified = check.verifyOwn(session, current);
    String hash = passwords.hash(password);
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              PasswordCheck.lockOwnUnchanged(verified).passwordHash = hash;
              sessions.closeAll(verified.id, row -> !row.id.equals(session.id()));
            });
  }

  /**
   * Asks for the password again before an irreversible action, in case the browser was left logged
   * in.
   */
  public void confirm(Session session, String password) {
    if (session.method() == Session.Method.PASSWORD) {
      check.verifyOwn(session, password);
    }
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

  private Grant saveAndLogIn(PlayerRow row, Session.Method method, String device) {
    UniqueNames.save(row);
    return Grant.of(sessions.open(row, method, device));
  }

  private Grant promote(Session guest, PlayerName name, String hash) {
    PlayerRow row = PlayerRow.locked(guest.player().id());
    if (row.kind != Player.Kind.GUEST) {
      // A concurrent request has already registered this guest, and replaced the token.
      throw Credential.refused();
    }
    row.rename(name);
    row.kind = Player.Kind.ACCOUNT;
    row.passwordHash = hash;
    UniqueNames.save(row);
    renames.fire(new PlayerRenamed(row.toPlayer()));
    mailboxes.sendOnCommit(row.id, AccountMail.PLAYER_CHANGED);
    return new Grant(sessions.promote(guest), row.toPlayer());
  }

  private void checkPasswordsEnabled() {
    if (!settings.passwords()) {
      throw new Problem(
          AccountError.LOGIN_DISABLED, "passwords", "This server has passwords switched off.");
    }
  }
}
