package dev.wardroom.faults.check;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** A row outside the games, named by what the client that caused it knows of it. */
public record Entry(Kind kind, String key) {

  /** The tables. */
  public enum Kind {
    MESSAGE,
    ACCOUNT,
    SESSION
  }

  /** No two messages of a run have the same text. */
  public static Entry message(String senderId, String text) {
    return new Entry(Kind.MESSAGE, senderId + " " + text);
  }

  public static Entry account(String name) {
    return new Entry(Kind.ACCOUNT, name);
  }

  public static Entry session(String playerId, String token) {
    try {
      byte[] hash =
          MessageDigest.getInstance("SHA-256").digest(token.getBytes(StandardCharsets.UTF_8));
      return new Entry(Kind.SESSION, playerId + " " + HexFormat.of().formatHex(hash));
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
