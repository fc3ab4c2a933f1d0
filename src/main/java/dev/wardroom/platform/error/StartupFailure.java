package dev.wardroom.platform.error;

import io.quarkus.runtime.configuration.ConfigurationException;

/** Ends a start with one line and no stack trace, for a cause that the host can mend. */
public final class StartupFailure extends ConfigurationException {
  private static final long serialVersionUID = 1;

  private StartupFailure(String reason) {
    super(reason);
  }

  /** The reason follows "Wardroom cannot start: ", or a command's own opening. */
  public static StartupFailure because(String reason) {
    return new StartupFailure(reason);
  }
}
