package dev.wardroom.admin;

import dev.wardroom.account.Players;
import dev.wardroom.account.Registry;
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
  private final Registry registry;
  private final Reports reports;
  private final ModerationLog log;

  Moderation(Players players, Registry registry, Reports reports, ModerationLog log) {
    this.players = players;
    this.registry = registry;
    this.reports = reports;
    this.log = log;
  }

  void mute(Session by, String name, int minutes, String reason) {
    Player player = subject(by, name);
    registry.mute(player, Duration.ofMinutes(minutes));
    log.record(by, Action.MUTE, player.id(), minutes + " min", reason);
  }

  void ban(Session by, String name, String reason) {
    Player player = subject(by, name);
    registry.ban(player, log.record(by, Action.BAN, player.id(), "", reason));
  }

  void unban(Session by, String name, String reason) {
    Player player = subject(by, name);
    registry.ban(player, null);
    log.record(by, Action.UNBAN, player.id(), "", reason);
  }

  Player rename(Session by, String name, String to, String reason) {
    Player player = subject(by, name);
    Player renamed = registry.rename(player, to);
    log.record(by, Action.RENAME, player.id(), player.name() + " → " + renamed.name(), reason);
    return renamed;
  }

  String resetPassword(Session by, String name, String reason) {
    Player player = subject(by, name);
    log.record(by, Action.RESET_PASSWORD, player.id(), "", reason);
    return registry.resetPassword(player);
  }

  void setRole(Session by, String name, Role role, String reason) {
    Player player = subject(by, name);
    registry.setRole(player, role);
    log.record(by, Action.SET_ROLE, player.id(), role.id(), reason);
  }

  void closeReport(Session by, String id, String reason) {
    log.record(by, Action.CLOSE_REPORT, reports.close(id), id, reason);
  }

  /** Nobody acts on themself, and only an admin on staff. A bot counts as its owner. */
  private Player subject(Session by, String name) {
    Player player = players.byName(name);
    Player person = Objects.requireNonNullElse(registry.dossier(player).owner(), player);
    if (person.id().equals(by.player().id())) {
      throw new Problem(ErrorCode.NOT_YOURSELF, "sanction", "You cannot do that to yourself.");
    }
    if (by.role() != Role.ADMIN && registry.dossier(person).role() != Role.PLAYER) {
      throw new Problem(
          ErrorCode.FORBIDDEN,
          "target-is-staff",
          "Only an admin can do that to a moderator or an admin.");
    }
    return player;
  }
}
