package dev.wardroom.cli;

import dev.wardroom.account.Role;
import dev.wardroom.admin.HostActions;
import java.sql.SQLException;
import java.util.function.Function;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** The {@code admin} command: moderation from a shell, for scripts or a host who is locked out. */
@Command(
    name = "admin",
    description = "Make admins, reset passwords and ban, whether or not the server is running.",
    synopsisSubcommandLabel = "COMMAND",
    footer = "%nGive it the server's settings, so that it finds the same database.")
final class AdminCommand {
  private static final String NAME = "The player's name.";

  @CommandLine.Option(
      names = "--reason",
      paramLabel = "TEXT",
      scope = CommandLine.ScopeType.INHERIT,
      description = "For the moderation log. A banned player is told it.")
  String reason = "Decided by the server's host.";

  private final Terminal terminal;

  AdminCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Command(description = "Make a new account that is an admin, and print its password.")
  int create(
      @Parameters(paramLabel = "NAME", description = "The new account's name.") String name) {
    return run(host -> host.createAdmin(name, reason));
  }

  @Command(description = "Make an account a player, a moderator or an admin.")
  int role(
      @Parameters(paramLabel = "NAME", description = NAME) String name,
      @Parameters(paramLabel = "ROLE", description = "player, moderator or admin.") Role role) {
    return run(
        host -> {
          Role held = host.setRole(name, role, reason);
          return "%s now has the role %s%s."
              .formatted(name, held.id(), held == role ? "" : ", which single sign-on gives them");
        });
  }

  @Command(description = "Print a new random password for an account, and end its sessions.")
  int password(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    return run(host -> host.resetPassword(name, reason));
  }

  @Command(description = "Ban a player and their bots, and close their sockets.")
  int ban(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    return run(
        host -> {
          host.ban(name, reason);
          return name + " is banned.";
        });
  }

  @Command(description = "Lift a ban.")
  int unban(@Parameters(paramLabel = "NAME", description = NAME) String name) {
    return run(
        host -> {
          host.unban(name, reason);
          return name + " is not banned now.";
        });
  }

  private int run(Function<HostActions, String> action) {
    try {
      terminal.out().println(OneShotNode.call(action));
      return CommandLine.ExitCode.OK;
    } catch (SQLException | RuntimeException e) {
      terminal.err().println("Not done: " + FailureMessage.about(e));
      return FailureMessage.EXIT_CODE;
    }
  }
}
