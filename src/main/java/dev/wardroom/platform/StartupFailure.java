package dev.wardroom.platform;

import io.quarkus.runtime.configuration.ConfigurationException;

/** Ends the start with one line and no stack trace, for a cause that the host can mend. */
public final class StartupFailure {
  private StartupFailure() {}

  public static RuntimeException because(String reason) {
    // Quarkus prints the message of this type of exception, and nothing else.
    return new ConfigurationException(
        "Wardroom cannot start: " + reason.strip().replaceAll("\\s*\\R\\s*", " "));
  }
}
