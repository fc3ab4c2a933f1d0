package dev.wardroom.platform.http;

import dev.wardroom.platform.Ids;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import java.nio.charset.StandardCharsets;
import java.time.Instant;
import java.util.Base64;

/**
 * A keyset pagination position in a list sorted by a number and then by id. It stays valid as the
 * list changes.
 */
public record Cursor(double key, String id) {
  /** Larger than any score or time. */
  private static final double MAX_KEY = 0x1p53;

  private static final long LATEST_MILLIS = Instant.parse("9999-01-01T00:00:00Z").toEpochMilli();

  /** Where a list that is sorted by time, newest first, begins. */
  public static final Cursor LATEST = new Cursor((double) LATEST_MILLIS, "");

  /** Returns a position in a list that is sorted by time. */
  public static Cursor at(Instant time, String id) {
    return new Cursor((double) time.toEpochMilli(), id);
  }

  public static Cursor decode(String text) {
    try {
      String[] parts =
          new String(Base64.getUrlDecoder().decode(text), StandardCharsets.UTF_8).split(" ", -1);
      if (parts.length == 2
          && Ids.wellFormed(parts[1])
          && Math.abs(Double.parseDouble(parts[0])) < MAX_KEY) {
        return new Cursor(Double.parseDouble(parts[0]), parts[1]);
      }
    } catch (IllegalArgumentException e) {
      throw invalid();
    }
    throw invalid();
  }

  private static Problem invalid() {
    return new Problem(
        ErrorCode.BAD_VALUE,
        "not-a-cursor",
        "\"{field}\" must be the \"next\" of an earlier page.",
        "after");
  }

  public String encode() {
    return Base64.getUrlEncoder()
        .withoutPadding()
        .encodeToString((key + " " + id).getBytes(StandardCharsets.UTF_8));
  }

  /**
   * Returns the key as a time, clamped to PostgreSQL's range so that a forged cursor cannot fail a
   * query.
   */
  public Instant time() {
    return Instant.ofEpochMilli(Math.max(0, Math.min(LATEST_MILLIS, (long) key)));
  }
}
