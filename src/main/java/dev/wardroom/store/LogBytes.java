package dev.wardroom.store;

import java.util.Arrays;
import java.util.zip.CRC32C;

/** A game's encoded log, exactly as its row holds it. Immutable. */
public final class LogBytes {
  private final byte[] bytes;

  /** Keeps the array, which must not change afterwards. */
  LogBytes(byte[] bytes) {
    this.bytes = bytes;
  }

  public int length() {
    return bytes.length;
  }

  /** Lets another node check that it has the same log, without being shown the fleets in it. */
  public long checksum() {
    CRC32C sum = new CRC32C();
    sum.update(bytes);
    return sum.getValue();
  }

  /** Whether this is the other log, or the other with more events after it. */
  boolean startsWith(LogBytes other) {
    return length() >= other.length()
        && Arrays.equals(bytes, 0, other.length(), other.bytes, 0, other.length());
  }

  LogBytes append(byte[] tail) {
    byte[] longer = Arrays.copyOf(bytes, bytes.length + tail.length);
    System.arraycopy(tail, 0, longer, bytes.length, tail.length);
    return new LogBytes(longer);
  }

  /** The bytes that follow an earlier state of this log. */
  byte[] after(LogBytes earlier) {
    return Arrays.copyOfRange(bytes, earlier.length(), bytes.length);
  }

  /** Returns the array without copying it, because every move passes it to the driver. */
  byte[] array() {
    return bytes;
  }
}
