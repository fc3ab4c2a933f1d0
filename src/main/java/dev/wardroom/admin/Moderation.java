package dev.wardroom.admin;

import dev.wardroom.account.PlayerManagement;
import dev.wardroom.account.Players;
import dev.wardroom.account.Role;
import dev.wardroom.account.session.Session;
import dev.wardroom.admin.ModerationEntry.Action;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Player;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.util.Objects;

/** Moderators' and admins' actions on players and reports. The caller has checked the role. */
@ApplicationScoped
@Transactional
class Moderation {
  private final Players players;
  private final PlayerManagement management;
  private final Reports reports;
  private final ModerationLog log;

  Moderation(Players players, PlayerManagement management, Reports reports, ModerationLog log) {
    this.players = players;
    this.management = management;
    this.reports = reports;
    this.log = log;
  }

  void mute(Session moderator, String name, int minutes, String reason) {
    Player player = target(moderator, name);
    management.mute(player, Duration.ofMinutes(minutes));
    log.record(moderator, Action.MUTE, player.id(), minutes + " min", reason);
  }

  void ban(Session moderator, String name, String reason) {
    Player player = target(moderator, name);
    management.ban(player, log.record(moderator, Action.BAN, player.id(), "", reason));
  }

  void unban(Session moderator, String name, String reason) {
    Player player = target(moderator, name);
    management.ban(player, null);
    log.record(moderator, Action.UNBAN, player.id(), "", reason);
  }

  Player rename(Session moderator, String name, String to, String reason) {
    Player player = target(moderator, name);
    Player renamed = management.rename(player, to);
    log.record(
        moderator, Action.RENAME, player.id(), player.name() + " → " + renamed.name(), reason);
    return renamed;
  }

  String resetPassword(Session moderator, String name, String reason) {
    Player player = target(moderator, name);
    log.record(moderator, Action.RESET_PASSWORD, player.id(), "", reason);
    return management.resetPassword(player);
  }

  void setRole(Session moderator, String name, Role role, String reason) {
    Player player = target(moderator, name);
    management.setRole(player, role);
    log.record(moderator, Action.SET_ROLE, player.id(), role.id(), reason);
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
