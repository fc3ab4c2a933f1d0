package dev.wardroom.platform.http;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import java.util.Base64;

/** A file that a JSON body carries in Base64. */
public final class Upload {
  private static final int MAX_KIB = 64;

  private Upload() {}

  /** Returns the file's bytes, or throws a {@link Problem}. */
  public static byte[] decode(String base64) {
    byte[] bytes;
    try {
      bytes = Base64.getDecoder().decode(base64.replaceAll("\\s", ""));
    } catch (IllegalArgumentException e) {
      throw new Problem(
          ErrorCode.BAD_VALUE,
          "not-base64",
          "\"{field}\" must be a file's bytes in Base64.",
          "file");
    }
    if (bytes.length > MAX_KIB * 1024) {
      throw new Problem(ErrorCode.TOO_LARGE, "file", "A file may have at most {max} KiB.", MAX_KIB);
    }
    return bytes;
  }
}
