package dev.wardroom.store;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Secret;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Reads what {@link LogWriter} wrote. Malformed input causes an unchecked exception. */
final class LogReader {
  private final ByteBuffer bytes;

  record FlaggedCell(Cell cell, boolean flag) {}

  LogReader(byte[] log) {
    this.bytes = ByteBuffer.wrap(log);
  }

  boolean hasMore() {
    return bytes.hasRemaining();
  }

  int position() {
    return bytes.position();
  }

  int octet() {
    return Byte.toUnsignedInt(bytes.get());
  }

  long number() {
    long value = 0;
    for (int shift = 0; shift < Long.SIZE; shift += 7) {
      int octet = octet();
      value |= (long) (octet & 0x7F) << shift;
      if (octet < 0x80) {
        return value;
      }
    }
    throw new IllegalArgumentException("a number has more than 64 bits");
  }

  String text() {
    byte[] utf8 = new byte[(int) Objects.checkIndex(number(), bytes.remaining() + 1L)];
    bytes.get(utf8);
    return new String(utf8, StandardCharsets.UTF_8);
  }

  Secret secret() {
    return new Secret(bytes.getLong(), bytes.getLong());
  }

  boolean isAtCell() {
    return (bytes.get(bytes.position()) & 0x7F) < Cell.COUNT;
  }

  FlaggedCell cell() {
    int octet = octet();
    return new FlaggedCell(Cell.of(octet & 0x7F), octet >= 0x80);
  }

  Fleet fleet(Ruleset ruleset) {
    List<Placement> ships = new ArrayList<>();
    for (Ruleset.Hull hull : ruleset.fleet()) {
      FlaggedCell at = cell();
      ships.add(
          new Placement(hull.type(), at.cell(), at.flag() ? Direction.DOWN : Direction.ACROSS));
    }
    // The refusal's own message is dropped, because it would put a secret ship position in the
    // server's log.
    return Fleet.arrange(ruleset, ships)
        .orThrow(refusal -> new IllegalArgumentException("an illegal fleet"));
  }
}
