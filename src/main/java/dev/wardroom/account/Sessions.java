package dev.wardroom.account;

import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Mail;
import dev.wardroom.platform.Mailboxes;
import dev.wardroom.platform.database.DatabaseClock;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.Base64;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;

/** Issues, checks and revokes the opaque tokens of built-in logins. */
@ApplicationScoped
@Transactional
public class Sessions {
  private static final int TOKEN_BYTES = 32;

  private final Mailboxes mailboxes;
  private final DatabaseClock clock;

  Sessions(Mailboxes mailboxes, DatabaseClock clock) {
    this.mailboxes = mailboxes;
    this.clock = clock;
  }

  public Optional<Session> find(String token) {
    return SessionRow.<SessionRow>find("tokenHash", hash(token))
        .firstResultOptional()
        .map(Sessions::toSession);
  }

  /** The session as it is now, unless it has ended. */
  public Optional<Session> refresh(Session session) {
    return SessionRow.<SessionRow>findByIdOptional(session.id()).map(Sessions::toSession);
  }

  /** Returns the new session's token. */
  String open(String playerId) {
    SessionRow row = new SessionRow();
    row.id = Ids.next();
    row.playerId = playerId;
    row.createdAt = clock.now();
    String token = rekey(row);
    row.persist();
    return token;
  }

  /** Gives a session a new token. Its sockets stay open, and the old token stops working. */
  String rotate(Session session) {
    return rekey(
        SessionRow.<SessionRow>findByIdOptional(session.id()).orElseThrow(Credential::refused));
  }

  void close(Session session) {
    SessionRow.delete("id", session.id());
    mailboxes.sendOnCommit(session.player().id(), new Mail(Mail.Kind.SESSION_ENDED, session.id()));
  }

  private static Session toSession(SessionRow row) {
    return new Session(row.id, PlayerRow.<PlayerRow>findById(row.playerId).toPlayer());
  }

  private static String rekey(SessionRow row) {
    byte[] random = new byte[TOKEN_BYTES];
    Ids.RANDOM.nextBytes(random);
    String token = Base64.getUrlEncoder().withoutPadding().encodeToString(random);
    row.tokenHash = hash(token);
    return token;
  }

  /** A quick hash will do: 256 random bits cannot be guessed. */
  private static String hash(String token) {
    return DigestUtils.sha256Hex(token);
  }
}
