package dev.wardroom.admin;

import dev.wardroom.account.PlayerManagement;
import dev.wardroom.account.Players;
import dev.wardroom.account.PreparedAccounts;
import dev.wardroom.account.Role;
import dev.wardroom.account.session.Session;
import dev.wardroom.rules.Player;
import io.quarkus.narayana.jta.QuarkusTransaction;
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
  private final PreparedAccounts accounts;

  HostActions(
      Moderation moderation,
      Players players,
      BannedPlayersGames bannedGames,
      PlayerManagement management,
      PreparedAccounts accounts) {
    this.accounts = accounts;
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

  /** Makes an account that is an admin, whatever the mode of registration. Returns its password. */
  public String createAdmin(String name, String reason) {
    return QuarkusTransaction.requiringNew()
        .call(
            () -> {
              Player admin = accounts.create(accounts.requireFree(name));
              moderation.setRole(HOST, admin.id(), Role.ADMIN, reason);
              return accounts.setRandomPassword(admin);
            });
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
