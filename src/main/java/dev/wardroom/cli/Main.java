package dev.wardroom.cli;

import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.List;

/** The jar's entry point. */
@QuarkusMain
public final class Main {
  Main() {}

  public static void main(String... args) {
    // Skipping the command-line parser makes the server start sooner.
    if (args.length == 0 || List.of(args).equals(List.of("serve"))) {
      Server.run();
    } else {
      System.exit(Commands.run(Terminal.system(), args));
    }
  }
}
