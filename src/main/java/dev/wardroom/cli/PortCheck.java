package dev.wardroom.cli;

import dev.wardroom.platform.error.StartupFailure;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.Socket;

/** Tries the server's address before anything is started or written. */
final class PortCheck {
  private PortCheck() {}

  static void run(String host, int port) {
    try {
      bind(host, 0);
    } catch (IOException e) {
      throw StartupFailure.because(
          "QUARKUS_HTTP_HOST must be an address of this machine, such as 0.0.0.0 or 127.0.0.1, not \"%s\"."
              .formatted(host));
    }
    try {
      bind(host, port);
    } catch (IOException e) {
      throw String.valueOf(e.getMessage()).contains("Permission denied")
          ? StartupFailure.because(
              "Port %s is not allowed to this user. Set QUARKUS_HTTP_PORT to 1024 or more."
                  .formatted(port))
          : taken(port);
    }
  }

  static StartupFailure taken(int port) {
    return StartupFailure.because(
        "Port %s is taken. Stop the program that has it, or set QUARKUS_HTTP_PORT to another."
            .formatted(port));
  }

  /** Never listens, so nobody can connect to it. */
  private static void bind(String host, int port) throws IOException {
    try (Socket probe = new Socket()) {
      // As the server does, or the connections of its last run would count.
      probe.setReuseAddress(true);
      probe.bind(new InetSocketAddress(host, port));
    }
  }
}
