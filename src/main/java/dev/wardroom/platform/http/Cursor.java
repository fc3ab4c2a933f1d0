package dev.wardroom.platform.http;

import dev.wardroom.platform.ErrorCode;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.Problem;
import java.nio.charset.StandardCharsets;
import java.util.Base64;

/** A place in a list that is sorted by a number and then by id. It holds while the list changes. */
public record Cursor(double key, String id) {
  /** Beyond any score, and as a time in milliseconds still within PostgreSQL's range. */
  private static final double MAX_KEY = 0x1p53;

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
    return Problem.inField(ErrorCode.BAD_VALUE, "after", "must be the \"next\" of an earlier page");
  }

  public String encode() {
    return Base64.getUrlEncoder()
        .withoutPadding()
        .encodeToString((key + " " + id).getBytes(StandardCharsets.UTF_8));
  }
}
