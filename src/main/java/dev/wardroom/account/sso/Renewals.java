package dev.wardroom.account.sso;

import dev.wardroom.account.session.Session;
import dev.wardroom.account.session.SessionLookup;
import dev.wardroom.account.session.SessionRow;
import dev.wardroom.account.session.Sessions;
import dev.wardroom.platform.concurrent.SharedPool;
import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.oidc.AuthorizationCodeTokens;
import io.quarkus.oidc.runtime.TenantConfigContext;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;

/**
 * Renews a browser's login at the provider each time that its access token runs out, and so learns
 * of changed roles and disabled users. The extension renews only within a request, and would let
 * two nodes spend the same single-use refresh token. The provider is never called inside a
 * transaction. Thread-safe.
 */
@Singleton
public final class Renewals {
  /** How long a claim keeps others from renewing. It outlasts the request to the provider. */
  private static final Duration LEASE = Duration.ofSeconds(15);

  private static final Duration MAX_WAIT = Duration.ofSeconds(2);

  private final Executor pool;
  private final OidcProvider provider;
  private final OidcSettings settings;
  private final SignedTokens signedTokens;
  private final IdentityReader identities;
  private final SingleSignOn singleSignOn;
  private final ProviderChecks checks;
  private final Sessions sessions;
  private final SessionLookup lookup;
  private final DatabaseClock clock;
  private volatile boolean providerResponsive = true;

  Renewals(
      SharedPool pool,
      OidcProvider provider,
      OidcSettings settings,
      SignedTokens signedTokens,
      IdentityReader identities,
      SingleSignOn singleSignOn,
      ProviderChecks checks,
      Sessions sessions,
      SessionLookup lookup,
      DatabaseClock clock) {
    this.pool = pool.limitedTo(4, 1000);
    this.provider = provider;
    this.settings = settings;
    this.signedTokens = signedTokens;
    this.identities = identities;
    this.singleSignOn = singleSignOn;
    this.checks = checks;
    this.sessions = sessions;
    this.lookup = lookup;
    this.clock = clock;
  }

  /**
   * Renews the login if that is due. Returns empty if the session has ended. Only one request
   * renews, and the others proceed without waiting.
   */
  public Optional<Session> confirm(Session session) {
    if (session.method() != Session.Method.SSO || session.recheckAt().isAfter(clock.now())) {
      return Optional.of(session);
    }
    claim(session, "renewAt <= ?3", clock.now())
        .ifPresent(
            claimedUntil -> {
              CompletableFuture<Boolean> renewal =
                  Threads.call(pool, () -> renew(session, claimedUntil));
              Failures.fireAndForget(renewal);
              // The request waits briefly, so that an ended login fails it. It does not wait if the
              // provider failed to respond last time.
              if (providerResponsive) {
                providerResponsive =
                    renewal
                        .copy()
                        .exceptionally(failure -> false)
                        .completeOnTimeout(false, MAX_WAIT.toMillis(), TimeUnit.MILLISECONDS)
                        .join();
              }
            });
    return lookup.refresh(session);
  }

  /** Postpones the next attempt by the lease if the condition holds, and returns the new time. */
  private Optional<Instant> claim(Session session, String condition, Instant value) {
    Instant until = clock.now().plus(LEASE).truncatedTo(ChronoUnit.MILLIS);
    int claimed =
        QuarkusTransaction.requiringNew()
            .call(
                () ->
                    SessionRow.update(
                        "renewAt = ?1 where id = ?2 and " + condition, until, session.id(), value));
    return claimed == 1 ? Optional.of(until) : Optional.empty();
  }

  /** Returns whether the provider answered. */
  private boolean renew(Session session, Instant claimedUntil) {
    try {
      Optional<ProviderTokens> stored = singleSignOn.tokensOf(session);
      String refreshToken = stored.map(ProviderTokens::refresh).orElse(null);
      if (refreshToken == null) {
        QuarkusTransaction.requiringNew().run(() -> close(session));
        return true;
      }
      TenantConfigContext tenant = provider.tenant(OidcTenants.BROWSERS);
      // Waiting for a thread, and connecting, may have outlasted the claim. If no other node has
      // taken it since, the refresh token is unspent, and the request gets a whole lease.
      if (claim(session, "renewAt = ?3", claimedUntil).isPresent()) {
        Optional<AuthorizationCodeTokens> answer = refresh(tenant, refreshToken);
        providerResponsive = true;
        answer.ifPresentOrElse(
            tokens -> accept(session, stored.orElseThrow(), tokens), () -> refused(session));
      }
      return true;
    } catch (Problem failure) {
      closeIfOverdue(session);
      return false;
    }
  }

  /** Returns empty if the login has ended at the provider, and throws for any other failure. */
  private Optional<AuthorizationCodeTokens> refresh(
      TenantConfigContext tenant, String refreshToken) {
    try {
      return Optional.of(OidcProvider.await(tenant.provider().refreshTokens(refreshToken)));
    } catch (RuntimeException failure) {
      Optional<ProviderError> error = ProviderError.in(failure);
      if (error.filter(ProviderError::endsLogin).isPresent()) {
        return Optional.empty();
      }
      throw error
          .filter(ProviderError::refusesClient)
          .map(provider::refusedClient)
          .orElseGet(
              () -> provider.unavailable("renew a login", OidcProvider.ofTokenRequest(failure)));
    }
  }

  private void accept(Session session, ProviderTokens current, AuthorizationCodeTokens answer) {
    String refreshToken = Objects.requireNonNullElse(answer.getRefreshToken(), current.refresh());
    // The old refresh token may be spent, so the new one is saved before anything else can fail.
    QuarkusTransaction.requiringNew()
        .run(
            () ->
                SessionRow.update(
                    "sealedTokens = ?1, renewAt = ?2 where id = ?3",
                    new ProviderTokens(current.id(), refreshToken).seal(session.token()),
                    clock.now().plus(LEASE.multipliedBy(2)),
                    session.id()));
    Jwt first = Jwt.read(current.id()).orElseThrow();
    String fresh = answer.getIdToken();
    // The roles in an old ID token may be out of date.
    Jwt idToken = fresh == null ? first.withOnly("iss", "sub") : verified(fresh, first);
    Identity identity = identities.ofLogin(OidcTenants.BROWSERS, idToken, answer.getAccessToken());
    Grant grant =
        new Grant(
            identity,
            fresh != null || identity.hasRolesClaim(),
            new ProviderTokens(Objects.requireNonNullElse(fresh, current.id()), refreshToken),
            Grant.lifetimeOf(answer));
    QuarkusTransaction.requiringNew().run(() -> singleSignOn.store(session, grant));
  }

  private Jwt verified(String idToken, Jwt first) {
    return signedTokens
        .id(idToken)
        .filter(token -> Objects.equals(token.text("sub"), first.text("sub")))
        .orElseThrow(
            () ->
                provider.unavailable(
                    "renew a login", new IllegalStateException("its ID token is invalid")));
  }

  private void refused(Session session) {
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              checks.refused(session.player().id());
              close(session);
            });
  }

  /** Notes a failed renewal, and ends the session once renewals have failed for too long. */
  private void closeIfOverdue(Session session) {
    Instant now = clock.now();
    QuarkusTransaction.requiringNew()
        .run(
            () -> {
              SessionRow.update(
                  "unrenewedSince = ?1 where id = ?2 and unrenewedSince is null",
                  now,
                  session.id());
              Instant limit = now.minus(settings.renewalGrace());
              if (SessionRow.count("id = ?1 and unrenewedSince <= ?2", session.id(), limit) > 0) {
                close(session);
              }
            });
  }

  private void close(Session session) {
    sessions.closeAll(session.player().id(), row -> row.id.equals(session.id()));
  }
}
