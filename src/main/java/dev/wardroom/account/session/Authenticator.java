package dev.wardroom.account.session;

import dev.wardroom.account.sso.BearerLogins;
import dev.wardroom.account.sso.Provider;
import dev.wardroom.account.sso.SingleSignOn;
import dev.wardroom.platform.concurrent.Threads;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.error.Failures;
import io.vertx.core.http.HttpServerRequest;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.function.BooleanSupplier;

/** Turns any kind of token into a session. A banned player's gets a refusal. Thread-safe. */
@Singleton
public final class Authenticator {
  private static final int THREADS = 4;
  private static final int MAX_WAITING = 20_000;

  /** How long an open socket outlives its token each time that the provider cannot renew it. */
  private static final Duration OUTAGE_GRACE = Duration.ofSeconds(30);

  // Not the workers', so that a provider that hangs holds up no game.
  private final ExecutorService pool = Threads.pool("auth", THREADS, MAX_WAITING);
  private final Sessions sessions;
  private final SessionLookup lookup;
  private final SessionCookies cookies;
  private final SingleSignOn browsers;
  private final BearerLogins programs;
  private final Provider provider;
  private final Sql sql;
  private final DatabaseClock clock;

  Authenticator(
      Sessions sessions,
      SessionLookup lookup,
      SessionCookies cookies,
      SingleSignOn browsers,
      BearerLogins programs,
      Provider provider,
      Sql sql,
      DatabaseClock clock) {
    this.sql = sql;
    this.sessions = sessions;
    this.lookup = lookup;
    this.cookies = cookies;
    this.browsers = browsers;
    this.programs = programs;
    this.provider = provider;
    this.clock = clock;
  }

  /** Completes with the token's session, or fails with the refusal. */
  public CompletableFuture<Session> admit(String token) {
    return admitWhile(() -> true, List.of(token));
  }

  /**
   * The same for a request's token or cookies. It spares the database if the caller has gone by the
   * time that its turn comes.
   */
  public CompletableFuture<Session> admitWhile(BooleanSupplier waiting, HttpServerRequest request) {
    List<String> tokens = tokensOf(request);
    if (tokens.isEmpty()) {
      throw Credential.missing();
    }
    return admitWhile(waiting, tokens);
  }

  /** The hashes under which the request's sessions would be stored. It needs no database. */
  public List<String> tokenHashesOf(HttpServerRequest request) {
    return tokensOf(request).stream().map(SessionRow::hash).toList();
  }

  private CompletableFuture<Session> admitWhile(BooleanSupplier waiting, List<String> tokens) {
    return Threads.call(
        pool,
        () -> {
          if (!waiting.getAsBoolean()) {
            throw Failures.busy();
          }
          return findFirst(tokens).orElseThrow(Credential::refused);
        });
  }

  /** Completes with an open socket's session as it is now, or with nothing if it has ended. */
  public CompletableFuture<Optional<Session>> recheck(Session session) {
    return Threads.call(
        pool,
        () ->
            session.method() == Session.Method.BEARER
                ? recheckBearer(session)
                : lookup.refresh(session).flatMap(browsers::confirm));
  }

  /** In one query, the ids of those sessions that a recheck would probably end. */
  public Set<String> doubtful(List<Session> open) {
    return Set.copyOf(
        sql.strings(
            """
        select open.id from unnest(?::text[], ?::text[], ?::boolean[]) as open (id, player_id, bearer)
          left join player on player.id = open.player_id left join player owner on owner.id = player.owner_id
        where player.ban_reason is not null or owner.ban_reason is not null or player.deleted_at is not null
          or case when bearer then exists (select from ended_login where id = open.id)
                  else not exists (select from session where id = open.id) end""",
            open.stream().map(Session::id).toList(),
            open.stream().map(session -> session.player().id()).toList(),
            open.stream()
                .map(session -> String.valueOf(session.method() == Session.Method.BEARER))
                .toList()));
  }

  /** Waits for the database, and perhaps for the provider. */
  Optional<Session> find(HttpServerRequest request) {
    return findFirst(tokensOf(request));
  }

  private List<String> tokensOf(HttpServerRequest request) {
    return Credential.bearer(request).map(List::of).orElseGet(() -> cookies.tokens(request));
  }

  private Optional<Session> findFirst(List<String> tokens) {
    return tokens.stream().map(this::find).flatMap(Optional::stream).findFirst();
  }

  private Optional<Session> find(String token) {
    // Our own tokens have no dot, and a JWT has two.
    return token.contains(".")
        ? programs.find(token)
        : lookup.find(token).flatMap(browsers::confirm);
  }

  void logOut(Session session) {
    if (session.method() == Session.Method.BEARER) {
      programs.close(session);
    } else {
      sessions.closeAll(session.player().id(), row -> row.id.equals(session.id()));
    }
  }

  private Optional<Session> recheckBearer(Session session) {
    if (session.recheckAt().isAfter(clock.now())) {
      return programs.refresh(session, session.recheckAt());
    }
    return provider.isReachable()
        ? Optional.empty()
        : programs.refresh(session, clock.now().plus(OUTAGE_GRACE));
  }
}
