package dev.wardroom.platform.error;

import dev.wardroom.rules.Named;

/**
 * An error code of the protocol. {@link ErrorCode} has the general ones. A feature lists its own in
 * an enum that implements this, and passes them to {@code Meters.declareRefusals} at start-up.
 */
public interface ProblemCode extends Named {
  /** The status of an HTTP response with this code. */
  int status();
}
