package dev.wardroom.account.sso;

import static java.util.Objects.requireNonNull;

import dev.wardroom.account.PlayerRow;
import dev.wardroom.account.session.Session;
import dev.wardroom.account.session.SessionLookup;
import dev.wardroom.account.session.SessionRow;
import dev.wardroom.account.session.Sessions;
import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Player;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.TimeUnit;

/**
 * Turns a browser's login at the identity provider into a session. The session lasts while the
 * provider renews it or is unreachable. The provider is never called inside a transaction.
 */
@Singleton
public final class SingleSignOn {
  private static final Duration RETRY_AFTER = Duration.ofSeconds(15);

  /** How long a session lasts if the provider gives no refresh token. */
  private static final Duration LIFETIME_WITHOUT_RENEWAL = Duration.ofHours(12);

  private static final Duration RENEWAL_WAIT = Duration.ofSeconds(2);

  private final ExecutorService renewers = Threads.pool("renewal", 4, 1000);
  private volatile boolean providerResponsive = true;
  private final CodeFlow flow;
  private final Identities identities;
  private final Sessions sessions;
  private final SessionLookup lookup;
  private final DatabaseClock clock;

  SingleSignOn(
      CodeFlow flow,
      Identities identities,
      Sessions sessions,
      SessionLookup lookup,
      DatabaseClock clock) {
    this.flow = flow;
    this.identities = identities;
    this.sessions = sessions;
    this.lookup = lookup;
    this.clock = clock;
  }

  /** Opens a session in place of the one that the browser had. */
  Session open(CodeFlow.Granted granted, Optional<Session> before, String label) {
    Identity identity = requireNonNull(granted.identity());
    String playerId =
        identities.playerOf(
            identity,
            before.map(Session::player).filter(player -> player.kind() == Player.Kind.GUEST));
    return QuarkusTransaction.requiringNew()
        .call(
            () -> {
              before
                  .flatMap(old -> SessionRow.<SessionRow>findByIdOptional(old.id()))
                  .ifPresent(sessions::close);
              Session session =
                  sessions.open(PlayerRow.locked(playerId), Session.Method.SSO, label);
              SessionRow.<SessionRow>findById(session.id()).providerLogin = identity.login();
              storeGrant(session, granted);
              return session;
            });
  }

  /** Renews the login at the provider if that is due. Returns empty if the session has ended. */
  public Optional<Session> confirm(Session session) {
    if (session.method() != Session.Method.SSO || session.recheckAt().isAfter(clock.now())) {
      return Optional.of(session);
    }
    QuarkusTransaction.requiringNew()
        .call(() -> claimRenewal(session))
        .ifPresent(
            tokens -> {
              CompletableFuture<Boolean> renewal =
                  Threads.call(renewers, () -> renew(session, tokens));
              Failures.fireAndForget(renewal);
              // The request waits briefly, so that an ended login fails it. It does not wait if the
              // provider failed to respond last time.
              if (providerResponsive) {
                providerResponsive =
                    renewal
                        .copy()
                        .exceptionally(failure -> false)
                        .completeOnTimeout(false, RENEWAL_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                        .join();
              }
            });
    return lookup.refresh(session);
  }

  public Optional<URI> logoutPage(Session session, URI home) {
    return QuarkusTransaction.requiringNew()
        .call(() -> tokensOf(session))
        .flatMap(tokens -> flow.logoutPage(tokens, home));
  }

  /**
   * Lets only one request renew, since a refresh token may be single-use. The others proceed
   * without waiting.
   */
  private Optional<ProviderTokens> claimRenewal(Session session) {
    Instant now = clock.now();
    return SessionRow.update(
                "renewAt = ?1 where id = ?2 and renewAt <= ?3",
                now.plus(RETRY_AFTER),
                session.id(),
                now)
            == 1
        ? tokensOf(session)
        : Optional.empty();
  }

  /** Returns whether the provider answered. */
  private boolean renew(Session session, ProviderTokens tokens) {
    Optional<CodeFlow.Granted> granted;
    try {
      granted = flow.renew(tokens);
    } catch (Problem providerIsDown) {
      // claimRenewal has already scheduled the next attempt.
      return false;
    }
    providerResponsive = true;
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                granted.ifPresentOrElse(
                    renewed -> storeGrant(session, renewed),
                    () ->
                        sessions.closeAll(
                            session.player().id(), row -> row.id.equals(session.id()))));
    return true;
  }

  private void storeGrant(Session session, CodeFlow.Granted granted) {
    Duration lifetime =
        granted.tokens().refresh() == null ? LIFETIME_WITHOUT_RENEWAL : granted.lifetime();
    Identity identity = granted.identity();
    if (identity != null) {
      PlayerRow.update(
          "providedRole = ?1 where id = ?2 and providedRole <> ?1",
          identities.roleOf(identity),
          session.player().id());
    }
    SessionRow.update(
        "sealedTokens = ?1, renewAt = ?2 where id = ?3",
        granted.tokens().seal(session.token()),
        clock.now().plus(lifetime),
        session.id());
  }

  private static Optional<ProviderTokens> tokensOf(Session session) {
    return SessionRow.<SessionRow>findByIdOptional(session.id())
        .map(row -> row.sealedTokens)
        .map(stored -> ProviderTokens.unseal(stored, session.token()));
  }
}
