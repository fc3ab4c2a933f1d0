package dev.wardroom.rules;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;

/** The hashes that bind a player to a fleet, and the CPU to its seed, without showing either. */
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
