package dev.wardroom.admin;

import dev.wardroom.account.PlayerManagement;
import dev.wardroom.account.Players;
import dev.wardroom.account.Role;
import dev.wardroom.account.session.Session;
import dev.wardroom.rules.Player;
import jakarta.inject.Singleton;
import java.time.Instant;

/**
 * Moderation from the command line. Whoever runs it has the database's password, and so counts as
 * an admin. The log shows no moderator for these actions.
 */
@Singleton
public final class HostActions {
  private static final Session HOST =
      new Session(
          "host",
          new Player("host", "The host", Player.Kind.ACCOUNT),
          Role.ADMIN,
          Session.Method.PASSWORD,
          "",
          Instant.MAX);

  private final Moderation moderation;
  private final Players players;
  private final BannedPlayersGames bannedGames;
  private final PlayerManagement management;

  HostActions(
      Moderation moderation,
      Players players,
      BannedPlayersGames bannedGames,
      PlayerManagement management) {
    this.moderation = moderation;
    this.players = players;
    this.bannedGames = bannedGames;
    this.management = management;
  }

  /** Returns the role that they now have, which single sign-on may keep higher. */
  public Role setRole(String name, Role role, String reason) {
    moderation.setRole(HOST, name, role, reason);
    return management.details(players.byNameOrId(name)).role();
  }

  public String resetPassword(String name, String reason) {
    return moderation.resetPassword(HOST, name, reason);
  }

  public void ban(String name, String reason) {
    bannedGames.endFor(moderation.ban(HOST, name, reason));
  }

  public void unban(String name, String reason) {
    moderation.unban(HOST, name, reason);
  }
}
