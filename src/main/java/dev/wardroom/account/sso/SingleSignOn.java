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
 * Browsers' logins at the provider. Each becomes a session of ours, which lasts while the provider
 * goes on renewing it, or does not answer. No transaction is open while it is asked.
 */
@Singleton
public final class SingleSignOn {
  private static final Duration RETRY_AFTER = Duration.ofSeconds(15);

  /** For a provider that gives no refresh token, and so cannot be asked again. */
  private static final Duration LIFE_WITHOUT_RENEWAL = Duration.ofHours(12);

  private static final Duration PATIENCE = Duration.ofSeconds(2);

  private final ExecutorService renewers = Threads.pool("renewal", 4, 1000);
  private volatile boolean answering = true;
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
              keep(session, granted);
              return session;
            });
  }

  /** Asks the provider whether the login still stands, if that is due. */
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
              Failures.unattended(renewal);
              // A login that has ended should fail this very request, but nobody waits for a silent
              // provider.
              if (answering) {
                answering =
                    renewal
                        .copy()
                        .exceptionally(failure -> false)
                        .completeOnTimeout(false, PATIENCE.toMillis(), TimeUnit.MILLISECONDS)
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

  /** One request renews, as a refresh token may be good only once. The others go on meanwhile. */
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
      return false; // The claim has set when to ask again.
    }
    answering = true;
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                granted.ifPresentOrElse(
                    renewed -> keep(session, renewed),
                    () ->
                        sessions.closeAll(
                            session.player().id(), row -> row.id.equals(session.id()))));
    return true;
  }

  private void keep(Session session, CodeFlow.Granted granted) {
    Duration life = granted.tokens().refresh() == null ? LIFE_WITHOUT_RENEWAL : granted.life();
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
        clock.now().plus(life),
        session.id());
  }

  private static Optional<ProviderTokens> tokensOf(Session session) {
    return SessionRow.<SessionRow>findByIdOptional(session.id())
        .map(row -> row.sealedTokens)
        .map(box -> ProviderTokens.unseal(box, session.token()));
  }
}
