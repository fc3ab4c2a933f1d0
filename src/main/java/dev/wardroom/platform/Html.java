package dev.wardroom.platform;

/** Puts text into HTML. */
public final class Html {
  private Html() {}

  /** The result is safe in an element's content, and in an attribute between double quotes. */
  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }
}
