package dev.wardroom.account.session;

import dev.wardroom.account.AccountError;
import dev.wardroom.account.AccountMail;
import dev.wardroom.account.PlayerRow;
import dev.wardroom.account.session.Session.Method;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.cluster.Mailboxes;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.Problem;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.util.Base64;
import java.util.List;
import java.util.function.Predicate;

/** Issues, lists and ends the opaque tokens of logins and bots. */
@ApplicationScoped
@Transactional
public class Sessions {
  private static final int MAX_PER_PLAYER = 50;
  private static final int TOKEN_BYTES = 32;

  /** A session as its owner sees it. */
  public record Entry(
      String id, Method method, String label, long createdAt, long seenAt, boolean current) {}

  private final Mailboxes mailboxes;
  private final SessionLookup lookup;
  private final DatabaseClock clock;

  Sessions(Mailboxes mailboxes, SessionLookup lookup, DatabaseClock clock) {
    this.mailboxes = mailboxes;
    this.lookup = lookup;
    this.clock = clock;
  }

  /** Opens a session. If the player has too many, the least recently used one is closed. */
  public Session open(PlayerRow player, Method method, String label) {
    player.checkNotDeleted();
    player.checkNotBanned();
    newestFirst(player.id).stream().skip(MAX_PER_PLAYER - 1).forEach(this::close);
    SessionRow row = new SessionRow();
    row.id = Ids.next();
    row.playerId = player.id;
    row.method = method;
    row.label = label;
    row.createdAt = clock.now();
    row.seenAt = row.createdAt;
    String token = assignNewToken(row);
    row.persist();
    return new Session(
        row.id, player.toPlayer(), player.effectiveRole(), method, token, lookup.recheckAt(null));
  }

  /**
   * Upgrades a guest's sessions to an account's, and returns this one's new token. Their sockets
   * stay open.
   */
  public String promote(Session guest) {
    SessionRow row =
        SessionRow.<SessionRow>findByIdOptional(guest.id()).orElseThrow(Credential::refused);
    newestFirst(row.playerId).forEach(each -> each.method = Method.PASSWORD);
    return assignNewToken(row);
  }

  /**
   * Locks the session's player, and throws if the session has ended or they are banned. Call it
   * before making another way into the account, so that a reset under way leaves an intruder none.
   */
  @Transactional(Transactional.TxType.MANDATORY)
  public void lockPlayerOf(Session session) {
    PlayerRow player = PlayerRow.locked(session.player().id());
    player.checkNotDeleted();
    player.checkNotBanned();
    if (session.method() != Method.BEARER
        && SessionRow.findById(session.id(), LockModeType.PESSIMISTIC_READ) == null) {
      throw Credential.refused();
    }
  }

  public List<Entry> of(String playerId, String currentId) {
    return newestFirst(playerId).stream()
        .filter(row -> lookup.isAlive(row.method, row.seenAt))
        .map(
            row ->
                new Entry(
                    row.id,
                    row.method,
                    row.label,
                    row.createdAt.toEpochMilli(),
                    row.seenAt.toEpochMilli(),
                    row.id.equals(currentId)))
        .toList();
  }

  /** Ends one of a player's sessions, or throws a {@link Problem} if there is none with that id. */
  public void close(String playerId, String id) {
    close(
        newestFirst(playerId).stream()
            .filter(row -> row.id.equals(id))
            .findAny()
            .orElseThrow(
                () ->
                    new Problem(
                        AccountError.UNKNOWN_SESSION,
                        "no-such-session",
                        "There is no session or token {id:quoted}.",
                        id)));
  }

  public void closeAll(String playerId, Predicate<SessionRow> which) {
    newestFirst(playerId).stream().filter(which).forEach(this::close);
  }

  public void close(SessionRow row) {
    // A delete query tolerates two requests that end the same session at once.
    SessionRow.delete("id", row.id);
    mailboxes.sendOnCommit(row.playerId, new Mail(AccountMail.SESSION_ENDED, row.id));
  }

  public void deleteExpired() {
    SessionRow.delete(
        "method <> ?1 and seenAt < ?2",
        Method.BOT_TOKEN,
        clock.now().minus(SessionLookup.IDLE_TIMEOUT));
    EndedLogin.delete("endedAt < ?1", clock.now().minus(SessionLookup.IDLE_TIMEOUT));
  }

  private static List<SessionRow> newestFirst(String playerId) {
    return SessionRow.list("playerId = ?1 order by seenAt desc", playerId);
  }

  private static String assignNewToken(SessionRow row) {
    byte[] random = new byte[TOKEN_BYTES];
    Ids.RANDOM.nextBytes(random);
    String token = Base64.getUrlEncoder().withoutPadding().encodeToString(random);
    row.tokenHash = SessionRow.hash(token);
    return token;
  }
}
