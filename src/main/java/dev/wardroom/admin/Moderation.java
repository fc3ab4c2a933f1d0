package dev.wardroom.admin;

import dev.wardroom.account.PlayerManagement;
import dev.wardroom.account.Players;
import dev.wardroom.account.Role;
import dev.wardroom.account.session.Session;
import dev.wardroom.admin.ModerationEntry.Action;
import dev.wardroom.chat.ChatRemovals;
import dev.wardroom.history.review.Annulments;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Moderators' and admins' actions on players and reports. The caller has checked the role. An
 * action, its entry in the log and its notice share one transaction.
 */
@ApplicationScoped
@Transactional
class Moderation {
  private final Players players;
  private final PlayerManagement management;
  private final Reports reports;
  private final ChatRemovals chat;
  private final ModerationLog log;
  private final StaffNotices notices;
  private final Annulments annulments;
  private final DatabaseClock clock;

  Moderation(
      Players players,
      PlayerManagement management,
      Reports reports,
      ChatRemovals chat,
      ModerationLog log,
      StaffNotices notices,
      Annulments annulments,
      DatabaseClock clock) {
    this.players = players;
    this.management = management;
    this.reports = reports;
    this.chat = chat;
    this.log = log;
    this.notices = notices;
    this.annulments = annulments;
    this.clock = clock;
  }

  void mute(Session moderator, String name, int minutes, String reason) {
    Player player = target(moderator, name);
    boolean mutedBefore = management.details(player).mutedUntil() != null;
    management.mute(player, Duration.ofMinutes(minutes));
    String logged = log.record(moderator, Action.MUTE, player.id(), minutes + " min", reason);
    if (minutes > 0) {
      notices.muted(player, minutes, logged);
    } else if (mutedBefore) {
      notices.unmuted(player);
    }
  }

  /** Returns the player, whom the caller must then pass to {@link BannedPlayersGames}. */
  Player ban(Session moderator, String name, String reason) {
    Player player = target(moderator, name);
    String logged = log.record(moderator, Action.BAN, player.id(), "", reason);
    if (!management.ban(player, logged)) {
      notices.banned(player, logged);
    }
    List<String> reported = reports.reportedMessagesOf(player.id());
    chat.removeExisting(player.id(), reported);
    reports.markRemoved(player.id(), reported);
    return player;
  }

  void unban(Session moderator, String name, String reason) {
    Player player = target(moderator, name);
    log.record(moderator, Action.UNBAN, player.id(), "", reason);
    if (management.ban(player, null)) {
      notices.unbanned(player);
    }
  }

  Player rename(Session moderator, String name, String to, String reason) {
    Player player = target(moderator, name);
    Player renamed = management.replaceName(player, to);
    String detail = player.name() + " → " + renamed.name();
    String logged = log.record(moderator, Action.RENAME, player.id(), detail, reason);
    if (!renamed.equals(player)) {
      notices.renamed(player, renamed, logged);
    }
    return renamed;
  }

  String resetPassword(Session moderator, String name, String reason) {
    Player player = target(moderator, name);
    log.record(moderator, Action.RESET_PASSWORD, player.id(), "", reason);
    String password = management.resetPassword(player);
    notices.passwordReset(player);
    return password;
  }

  void setRole(Session moderator, String name, Role role, String reason) {
    Player player = target(moderator, name);
    Role before = management.details(player).role();
    management.setRole(player, role);
    log.record(moderator, Action.SET_ROLE, player.id(), role.id(), reason);
    Role after = management.details(player).role();
    if (after != before) {
      notices.roleSet(player, after);
    }
  }

  void removeMessage(Session moderator, String id, String reason) {
    Player sender = target(moderator, chat.senderOf(id));
    String logged = log.record(moderator, Action.REMOVE_MESSAGE, sender.id(), "", reason);
    players.lockExisting(List.of(sender.id()));
    chat.remove(id);
    reports.markRemoved(sender.id(), List.of(id));
    notices.messagesRemoved(sender, 1, logged);
  }

  /** Returns how many messages there were. With none, nothing is logged. */
  int removeMessages(Session moderator, String name, String typedReason) {
    Player player = target(moderator, name);
    String reason = ModerationLog.checkReason(typedReason);
    players.lockExisting(List.of(player.id()));
    int count = chat.removeAll(player.id());
    reports.markRemoved(player.id(), reports.reportedMessagesOf(player.id()));
    if (count > 0) {
      log.record(moderator, Action.REMOVE_MESSAGES, player.id(), Integer.toString(count), reason);
      notices.messagesRemoved(player, count, reason);
    }
    return count;
  }

  /** Logs nothing if the player already is where they should be. */
  void setOffBoards(Session moderator, String name, boolean off, String typedReason) {
    Player player = target(moderator, name);
    String reason = ModerationLog.checkReason(typedReason);
    if (!management.setOffBoards(player, off)) {
      return;
    }
    log.record(moderator, off ? Action.OFF_BOARDS : Action.ON_BOARDS, player.id(), "", reason);
    if (off) {
      notices.takenOffBoards(player, reason);
    } else {
      notices.putOnBoards(player);
    }
  }

  /**
   * Annuls the rated games of the last days, or else all of them. With none, nothing is logged. The
   * caller must then pass the result to {@link Annulments#correctNow}.
   */
  Annulments.Annulment annul(
      Session moderator, String name, @Nullable Integer days, String typedReason) {
    // A cheat's deletion must not leave their opponents' ratings wrong.
    Player player = players.deleted(name).orElseGet(() -> target(moderator, name));
    String reason = ModerationLog.checkReason(typedReason);
    Instant after = days == null ? Instant.EPOCH : clock.now().minus(Duration.ofDays(days));
    Annulments.Annulment annulment = annulments.mark(player.id(), after);
    int games = annulment.games();
    if (games > 0) {
      log.record(moderator, Action.ANNUL, player.id(), Integer.toString(games), reason);
      notices.gamesAnnulled(player, games, reason);
    }
    return annulment;
  }

  /** Call it before the game ends in its own transaction, which must not happen unlogged. */
  void recordEnding(Session moderator, Game game, String reason) {
    log.record(moderator, Action.END_GAME, null, game.id(), reason);
    notices.gameEnded(game);
  }

  void closeReport(Session moderator, String id, String reason) {
    log.record(moderator, Action.CLOSE_REPORT, reports.close(id), id, reason);
  }

  /**
   * Finds the player to act on. Nobody may act on themselves, and only an admin on staff. A bot
   * counts as its owner.
   */
  private Player target(Session moderator, String name) {
    Player player = players.byNameOrId(name);
    Player person = Objects.requireNonNullElse(management.details(player).owner(), player);
    if (person.id().equals(moderator.player().id())) {
      throw new Problem(ErrorCode.NOT_YOURSELF, "sanction", "You cannot do that to yourself.");
    }
    if (moderator.role() != Role.ADMIN && management.details(person).role() != Role.PLAYER) {
      throw new Problem(
          ErrorCode.FORBIDDEN,
          "target-is-staff",
          "Only an admin can do that to a moderator or an admin.");
    }
    return player;
  }
}
