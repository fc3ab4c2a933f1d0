package dev.wardroom.platform.error;

import io.quarkus.runtime.configuration.ConfigurationException;

/** Aborts start-up with one line and no stack trace, for a cause that the host can fix. */
public final class StartupFailure extends ConfigurationException {
  private static final long serialVersionUID = 1;

  private StartupFailure(String reason) {
    super(reason);
  }

  /** The reason must read well after a prefix such as "Wardroom cannot start: ". */
  public static StartupFailure because(String reason) {
    return new StartupFailure(reason);
  }
}
