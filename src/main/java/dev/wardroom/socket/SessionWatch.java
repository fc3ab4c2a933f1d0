package dev.wardroom.socket;

import dev.wardroom.account.session.Authenticator;
import dev.wardroom.account.session.Session;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import jakarta.inject.Singleton;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Keeps open sockets to their sessions: one that expires, ends or is banned closes them.
 * Thread-safe.
 */
@Singleton
final class SessionWatch {
  private final Set<Client> checking = ConcurrentHashMap.newKeySet();
  private final Authenticator authenticator;
  private final DatabaseClock clock;

  SessionWatch(Authenticator authenticator, DatabaseClock clock) {
    this.authenticator = authenticator;
    this.clock = clock;
  }

  /** Outside the socket's lane, so that play goes on while the provider is asked. */
  void checkIfDue(Client client) {
    if (!client.session().recheckAt().isAfter(clock.now())
        && !client.wire.isClosing()
        && checking.add(client)) {
      Failures.unattended(
          check(client, true).whenComplete((done, failure) -> checking.remove(client)));
    }
  }

  CompletableFuture<?> check(Client client) {
    return check(client, false);
  }

  /**
   * A routine check that finds the database away is simply due again. No command works meanwhile.
   */
  private CompletableFuture<?> check(Client client, boolean routine) {
    Session checked = client.session();
    return authenticator
        .recheck(checked)
        .thenAccept(
            latest -> {
              if (latest.isPresent()) {
                client.update(checked, latest.get());
              } else if (client.session().token().equals(checked.token())) {
                client.wire.close(Closure.SESSION_ENDED);
              }
            })
        .exceptionally(
            failure -> {
              Problem problem = Failures.explain(failure);
              if (!(routine && problem.isTransient())) {
                client.wire.close(
                    problem.is(ErrorCode.BANNED) ? Closure.BANNED : Closure.UNAVAILABLE);
              }
              return null;
            });
  }

  /** The {@code auth.renew} command, by which a program gives its socket a newer token. */
  CompletableFuture<?> renew(Client client, Fields fields) {
    return authenticator
        .admit(fields.text("token"))
        .thenApply(
            session -> {
              if (!session.player().id().equals(client.player().id())) {
                throw new Problem(ErrorCode.FORBIDDEN, "That token is another player's.");
              }
              client.renew(session);
              return Handler.NOTHING;
            });
  }
}
