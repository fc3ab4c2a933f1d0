package dev.wardroom.cli;

import io.quarkus.runtime.Quarkus;
import io.quarkus.runtime.annotations.QuarkusMain;
import java.util.List;

/** The jar's entry point. Only {@code serve} starts Quarkus or touches a database. */
@QuarkusMain
public final class Main {
  Main() {}

  public static void main(String... args) {
    if (args.length == 0 || List.of(args).equals(List.of("serve"))) {
      Quarkus.run();
    } else {
      System.exit(Commands.run(Terminal.system(), args));
    }
  }
}
