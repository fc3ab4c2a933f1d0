package dev.wardroom.store;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.Direction;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Secret;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;

/** Writes the primitive values of a game's log. {@link LogReader} reads them back. */
final class LogWriter {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream(16);

  void octet(int value) {
    bytes.write(value);
  }

  /** Writes a varint: seven bits per byte, lowest first, with the high bit set if more follow. */
  void number(long value) {
    long rest = value;
    for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
      octet((int) (rest & 0x7F) | 0x80);
    }
    octet((int) rest);
  }

  void text(String value) {
    byte[] utf8 = value.getBytes(StandardCharsets.UTF_8);
    number(utf8.length);
    bytes.writeBytes(utf8);
  }

  void secret(Secret secret) {
    bytes.writeBytes(
        ByteBuffer.allocate(2 * Long.BYTES).putLong(secret.high()).putLong(secret.low()).array());
  }

  /** A cell needs seven bits, which leaves one for a flag. */
  void cell(Cell cell, boolean flag) {
    octet(cell.index() | (flag ? 0x80 : 0));
  }

  void fleet(Fleet fleet) {
    fleet.placements().forEach(ship -> cell(ship.at(), ship.direction() == Direction.DOWN));
  }

  byte[] toBytes() {
    return bytes.toByteArray();
  }
}
