package dev.wardroom.cli;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.List;
import picocli.CommandLine;

/** The jar's entry point. Only {@code serve} starts Quarkus or touches a database. */
@QuarkusMain
@CommandLine.Command(
    name = "wardroom",
    description = "A Battleship server. Without a command, it serves.")
public final class Main {
  @CommandLine.Option(
      names = {"-h", "--help"},
      usageHelp = true,
      scope = CommandLine.ScopeType.INHERIT,
      description = "Show this help.")
  boolean help;

  public static void main(String... args) {
    if (args.length == 0 || List.of(args).equals(List.of("serve"))) {
      Quarkus.run();
    } else {
      System.exit(new CommandLine(new Main()).execute(args));
    }
  }

  @CommandLine.Command(description = "Run the server, as configured by environment variables.")
  void serve() {
    Quarkus.run();
  }
}
