package dev.wardroom.account;

import dev.wardroom.account.Session.Method;
import dev.wardroom.account.oidc.Provider;
import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Mail;
import dev.wardroom.platform.Mailboxes;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.rules.Refusal;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.Base64;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.commons.codec.digest.DigestUtils;

/** Issues, finds, lists and ends the opaque tokens of logins and bots. */
@ApplicationScoped
@Transactional
public class Sessions {
  /** How long a login lasts unused. A bot's token lasts until it is revoked. */
  private static final Duration IDLE_LIFE = Duration.ofDays(60);

  private static final Duration NOTE_USE_EVERY = Duration.ofHours(1);
  private static final int MAX_PER_PLAYER = 50;
  private static final int TOKEN_BYTES = 32;

  /** A session as its owner sees it. */
  public record Entry(
      String id, Method method, String label, long createdAt, long seenAt, boolean current) {}

  private final Mailboxes mailboxes;
  private final Settings settings;
  private final Provider provider;
  private final DatabaseClock clock;

  Sessions(Mailboxes mailboxes, Settings settings, Provider provider, DatabaseClock clock) {
    this.mailboxes = mailboxes;
    this.settings = settings;
    this.provider = provider;
    this.clock = clock;
  }

  Optional<Session> find(String token) {
    return SessionRow.<SessionRow>find("tokenHash", hash(token))
        .firstResultOptional()
        .flatMap(row -> use(row, token));
  }

  /** The session as it is now, unless it has ended. */
  Optional<Session> refresh(Session session) {
    return SessionRow.<SessionRow>findByIdOptional(session.id())
        .flatMap(row -> use(row, session.token()));
  }

  /** Past the cap, the login that has lain unused for longest makes room. */
  Session open(PlayerRow player, Method method, String label) {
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
    String token = rekey(row);
    row.persist();
    return toSession(row, player, token);
  }

  /**
   * Makes a guest's session an account's. Its sockets stay open, and the old token stops working.
   */
  String promote(Session guest) {
    SessionRow row =
        SessionRow.<SessionRow>findByIdOptional(guest.id()).orElseThrow(Credential::refused);
    row.method = Method.PASSWORD;
    return rekey(row);
  }

  public List<Entry> of(String playerId, String currentId) {
    return newestFirst(playerId).stream()
        .filter(this::isAlive)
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

  /** Ends one of a player's sessions, or throws the refusal. */
  void close(String playerId, String id) {
    close(
        newestFirst(playerId).stream()
            .filter(row -> row.id.equals(id))
            .findAny()
            .orElseThrow(
                () ->
                    new Problem(
                        ErrorCode.UNKNOWN_SESSION,
                        "There is no session or token " + Refusal.quote(id) + ".")));
  }

  void closeAll(String playerId, Predicate<SessionRow> which) {
    newestFirst(playerId).stream().filter(which).forEach(this::close);
  }

  void close(SessionRow row) {
    // By query, because two requests may end the same session at once.
    SessionRow.delete("id", row.id);
    mailboxes.sendOnCommit(row.playerId, new Mail(Mail.Kind.SESSION_ENDED, row.id));
  }

  public void forgetExpired() {
    SessionRow.delete(
        "method <> ?1 and seenAt < ?2", Method.BOT_TOKEN, clock.now().minus(IDLE_LIFE));
    EndedLogin.delete("endedAt < ?1", clock.now().minus(IDLE_LIFE));
  }

  private Optional<Session> use(SessionRow row, String token) {
    if (!isAlive(row)) {
      return Optional.empty();
    }
    PlayerRow player = PlayerRow.findById(row.playerId);
    player.checkNotBanned();
    if (row.seenAt.plus(NOTE_USE_EVERY).isBefore(clock.now())) {
      SessionRow.update("seenAt = ?1 where id = ?2", clock.now(), row.id);
    }
    return Optional.of(toSession(row, player, token));
  }

  /** Switching a way of logging in off also ends the sessions that it opened. */
  private boolean isAlive(SessionRow row) {
    boolean enabled =
        switch (row.method) {
          case GUEST -> settings.guests();
          case PASSWORD -> settings.passwords();
          case SSO, BEARER -> provider.isConfigured();
          case BOT_TOKEN -> true;
        };
    return enabled
        && (row.method == Method.BOT_TOKEN || row.seenAt.plus(IDLE_LIFE).isAfter(clock.now()));
  }

  private Session toSession(SessionRow row, PlayerRow player, String token) {
    Instant latest = clock.now().plus(NOTE_USE_EVERY);
    return new Session(
        row.id,
        player.toPlayer(),
        player.effectiveRole(),
        row.method,
        token,
        row.renewAt != null && row.renewAt.isBefore(latest) ? row.renewAt : latest);
  }

  private static List<SessionRow> newestFirst(String playerId) {
    return SessionRow.list("playerId = ?1 order by seenAt desc", playerId);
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
