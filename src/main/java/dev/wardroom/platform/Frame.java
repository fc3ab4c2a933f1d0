package dev.wardroom.platform;

import java.nio.charset.StandardCharsets;
import java.util.concurrent.atomic.LongAdder;

/** A socket message, encoded once however many receive it. Immutable. */
public final class Frame {
  private static final LongAdder ENCODED =
      Meters.fastCounter(
          "frames.encoded", "Frames turned into JSON, however many sockets got each");

  private final byte[] utf8;

  private Frame(byte[] utf8) {
    this.utf8 = utf8;
  }

  /** Builds a frame with the fields of {@code body}, which is a record or a map. */
  public static Frame of(String type, Object body) {

    String fields = Json.write(body);
    return ofJson(
        "{\"type\":\"" + type + (fields.length() == 2 ? "\"" : "\",") + fields.substring(1));
  }

  public static Frame ofJson(String json) {
    ENCODED.increment();
    return new Frame(json.getBytes(StandardCharsets.UTF_8));
  }

  public String json() {
    return new String(utf8, StandardCharsets.UTF_8);
  }

  public int size() {
    return utf8.length;
  }

  /** The bytes themselves, not a copy, so they must not be changed. */
  public byte[] utf8() {
    return utf8;
  }
}
