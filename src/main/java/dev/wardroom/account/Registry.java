package dev.wardroom.account;

import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Mail;
import dev.wardroom.platform.Mailboxes;
import dev.wardroom.platform.Problem;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.rules.Player;
import io.quarkus.runtime.StartupEvent;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Event;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jboss.logging.Logger;
import org.jspecify.annotations.Nullable;

/** Changes to players themselves: names, roles, sanctions and deletion. Callers decide who may. */
@ApplicationScoped
@Transactional
public class Registry {
  private static final Logger LOG = Logger.getLogger(Registry.class);
  private static final int BATCH = 200;

  /** What moderators, and the player themself, may know of a player. */
  public record Dossier(
      Player player,
      Role role,
      long createdAt,
      boolean hasPassword,
      @Nullable String issuer,
      @Nullable String subject,
      @Nullable Player owner,
      @Nullable Long mutedUntil,
      @Nullable String banReason) {}

  private final Sessions sessions;
  private final Accounts accounts;
  private final Mailboxes mailboxes;
  private final Event<PlayerDeleted> deletions;
  private final DatabaseClock clock;

  Registry(
      Sessions sessions,
      Accounts accounts,
      Mailboxes mailboxes,
      Event<PlayerDeleted> deletions,
      DatabaseClock clock) {
    this.sessions = sessions;
    this.accounts = accounts;
    this.mailboxes = mailboxes;
    this.deletions = deletions;
    this.clock = clock;
  }

  public Dossier dossier(Player player) {
    PlayerRow row = PlayerRow.findById(player.id());
    return new Dossier(
        row.toPlayer(),
        row.effectiveRole(),
        row.createdAt.toEpochMilli(),
        row.passwordHash != null,
        row.issuer,
        row.subject,
        row.owner().map(PlayerRow::toPlayer).orElse(null),
        Optional.ofNullable(row.mutedUntil)
            .filter(clock.now()::isBefore)
            .map(Instant::toEpochMilli)
            .orElse(null),
        row.banReason);
  }

  public Player rename(Player player, String typed) {
    return change(
        player,
        row -> {
          row.rename(Naming.free(typed, row.id));
          Naming.save(row);
        });
  }

  public void setRole(Player player, Role role) {
    if (player.kind() != Player.Kind.ACCOUNT) {
      throw new Problem(ErrorCode.FORBIDDEN, "Only a registered person can have a role.");
    }
    change(player, row -> row.role = role);
  }

  /** A length of zero lifts it. */
  public void mute(Player player, Duration length) {
    change(player, row -> row.mutedUntil = clock.now().plus(length));
  }

  /** Null lifts the ban. It holds for the player's bots too, and closes all their sockets. */
  public void ban(Player player, @Nullable String reason) {
    change(player, row -> row.banReason = reason);
    PlayerRow.botsOf(player.id())
        .forEach(bot -> mailboxes.sendOnCommit(bot.id, Mail.of(Mail.Kind.PLAYER_CHANGED)));
  }

  /** Returns a new random password, and ends the player's sessions. */
  public String resetPassword(Player player) {
    if (PlayerRow.count("id = ?1 and passwordHash is not null", player.id()) == 0) {
      throw new Problem(ErrorCode.FORBIDDEN, player.name() + " has no password here.");
    }
    String password = Ids.next() + Ids.next();
    accounts.resetPassword(player.id(), password);
    return password;
  }

  /**
   * Takes away the player's name and logins, and their bots'. Returns all whose games are now to be
   * cleared.
   */
  public List<String> delete(String playerId) {
    List<String> ids =
        Stream.concat(Stream.of(playerId), PlayerRow.botsOf(playerId).stream().map(bot -> bot.id))
            .sorted()
            .toList();
    for (PlayerRow row : ids.stream().map(PlayerRow::locked).toList()) {
      row.forget(clock.now());
      sessions.closeAll(row.id, any -> true);
      mailboxes.sendOnCommit(row.id, Mail.of(Mail.Kind.PLAYER_CHANGED));
      deletions.fire(new PlayerDeleted(row.id));
    }
    return ids;
  }

  /** Guests who can never come back, because their session has expired or ended. */
  public List<String> staleGuests() {
    return ids(
        "kind = GUEST and deletedAt is null and createdAt < ?1 and not exists (from SessionRow s where s.playerId = p.id)",
        clock.now().minus(Duration.ofDays(1)));
  }

  /** Deleted players whose games have yet to be cleared of their name. */
  public List<String> awaitingErasure() {
    return ids("deletedAt is not null and not erased");
  }

  /** A guest's row goes altogether if no match refers to it. */
  public void erased(String playerId, boolean hasMatches) {
    if (hasMatches || PlayerRow.delete("id = ?1 and kind = GUEST", playerId) == 0) {
      PlayerRow.update("erased = true where id = ?1", playerId);
    }
  }

  /** Only while there is no admin, and once for a name, as a stranger may have that name later. */
  void appointFirstAdmin(@Observes StartupEvent event, Settings settings, Sql sql) {
    if (settings.firstAdmin().isEmpty() || PlayerRow.count("role", Role.ADMIN) > 0) {
      return;
    }
    String name = settings.firstAdmin().get();
    PlayerRow row =
        PlayerRow.named(name).filter(found -> found.kind == Player.Kind.ACCOUNT).orElse(null);
    if (row == null) {
      LOG.warnf("WARDROOM_FIRST_ADMIN names no account. Register as %s, and restart.", name);
    } else if (sql.update(
            "insert into appointed_name values (?) on conflict do nothing", row.foldedName)
        == 0) {
      LOG.warnf(
          "WARDROOM_FIRST_ADMIN has been used for the name %s before. Name another account.", name);
    } else {
      row.role = Role.ADMIN;
      LOG.infof("%s is now an admin", row.name);
    }
  }

  private Player change(Player player, Consumer<PlayerRow> edit) {
    PlayerRow row = PlayerRow.locked(player.id());
    row.checkNotDeleted();
    edit.accept(row);
    mailboxes.sendOnCommit(row.id, Mail.of(Mail.Kind.PLAYER_CHANGED));
    return row.toPlayer();
  }

  private static List<String> ids(String condition, Object... parameters) {
    return PlayerRow.<PlayerRow>find("from PlayerRow p where " + condition, parameters)
        .range(0, BATCH - 1)
        .list()
        .stream()
        .map(row -> row.id)
        .toList();
  }
}
