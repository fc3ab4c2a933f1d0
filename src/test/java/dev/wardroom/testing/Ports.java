package dev.wardroom.testing;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Ports for programs that bind them later. The system could give one of its own choosing to
 * somebody else meanwhile, so these lie below its range, in a block for each JVM of the test run.
 */
public final class Ports {
  /** Two test runs on one machine need 8,000 ports each. */
  private static final int FIRST =
      Integer.parseInt(System.getenv().getOrDefault("TEST_PORTS_FROM", "21000"));

  private static final int BLOCK = 2000;
  private static final int START =
      FIRST + BLOCK * Integer.parseInt(System.getProperty("fork", "0"));
  private static final AtomicInteger TRIED = new AtomicInteger();

  private Ports() {}

  public static int free() {
    for (int tried = TRIED.getAndIncrement(); tried < BLOCK; tried = TRIED.getAndIncrement()) {
      if (isFree(START + tried)) {
        return START + tried;
      }
    }
    throw new IllegalStateException("No port is left of the " + BLOCK + " from " + START);
  }

  private static boolean isFree(int port) {
    try (ServerSocket probe = new ServerSocket(port, 1, InetAddress.getLoopbackAddress())) {
      return probe.isBound();
    } catch (IOException taken) {
      return false;
    }
  }
}
