package dev.wardroom.cli;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.verify.ClaimedMatch;
import dev.wardroom.verify.DiscrepancyException;
import dev.wardroom.verify.MatchVerifier;
import dev.wardroom.verify.UnverifiableException;
import java.util.Optional;

/** The audit of the {@code verify} command, for tests in other packages. */
public final class RecordAudit {
  private RecordAudit() {}

  /** The first thing in a match record that a fair game could not have produced. */
  public static Optional<String> faultIn(JsonNode record) {
    try {
      MatchVerifier.replay(ClaimedMatch.of(record));
      return Optional.empty();
    } catch (DiscrepancyException | UnverifiableException fault) {
      return Optional.of(fault.getMessage());
    }
  }
}
