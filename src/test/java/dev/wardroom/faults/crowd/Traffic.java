package dev.wardroom.faults.crowd;

import java.time.Instant;
import org.apache.commons.lang3.StringUtils;

/** The latest of what one client's sockets sent and heard, to explain a game lost on time. */
final class Traffic {
  private static final int KEPT_CHARS = 12_000;
  private static final int LINE_CHARS = 280;

  // One buffer and not an object a line, so that the collector has nothing to keep.
  private final StringBuilder lines = new StringBuilder();

  void note(String what, String text) {
    if (lines.length() > 2 * KEPT_CHARS) {
      lines.delete(0, lines.indexOf("\n", KEPT_CHARS) + 1);
    }
    lines
        .append(Instant.ofEpochMilli(System.currentTimeMillis()))
        .append(' ')
        .append(what)
        .append(' ')
        .append(StringUtils.abbreviateMiddle(text, " ... ", LINE_CHARS))
        .append('\n');
  }

  @Override
  public String toString() {
    return lines.toString();
  }
}
