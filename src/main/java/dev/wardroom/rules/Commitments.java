package dev.wardroom.rules;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/**
 * Hash commitments. Published early, they let anyone check after the game that a fleet or the CPU's
 * seed was not changed, without revealing either before the end.
 */
public final class Commitments {
  private Commitments() {}

  public static String ofFleet(String game, Seat seat, Secret salt, Fleet fleet) {
    return sha256(game + "|" + seat.index() + "|" + salt.hex() + "|" + fleet);
  }

  public static String ofSeed(String game, Seat seat, CpuSeat cpu) {
    return sha256(
        game
            + "|"
            + seat.index()
            + "|"
            + cpu.level()
            + "|"
            + cpu.version()
            + "|"
            + cpu.seed().hex());
  }

  private static String sha256(String text) {
    try {
      byte[] digest =
          MessageDigest.getInstance("SHA-256").digest(text.getBytes(StandardCharsets.UTF_8));
      return HexFormat.of().formatHex(digest);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every Java runtime has SHA-256", e);
    }
  }
}
