package dev.wardroom.platform;

import io.quarkus.runtime.PreventFurtherStepsException;

/** Ends the start with one line and no stack trace, for a cause that the host can mend. */
public final class StartupFailure {
  private StartupFailure() {}

  public static RuntimeException because(String reason) {
    return new PreventFurtherStepsException(
        "Wardroom cannot start: " + reason.strip().replaceAll("\\s*\\R\\s*", " "), 1);
  }
}
