package dev.wardroom.platform;

/** A socket message, encoded once however many receive it. */
public record Frame(String json) {

  /** A frame with the fields of {@code body}, which is a record or a map. */
  public static Frame of(String type, Object body) {
    String fields = Json.write(body);
    return new Frame(
        "{\"type\":\"" + type + (fields.length() == 2 ? "\"" : "\",") + fields.substring(1));
  }
}
