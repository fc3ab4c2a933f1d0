package dev.wardroom.cli;

import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;

/**
 * The streams of a command.
 *
 * @param interactive whether a person is watching, so that a line may be redrawn
 */
record Terminal(InputStream in, PrintWriter out, PrintWriter err, boolean interactive) {
  // Java 17 has no better test, and a wrong guess is harmless.
  @SuppressWarnings("SystemConsoleNull")
  static Terminal system() {
    Charset charset = Charset.defaultCharset();
    return new Terminal(
        System.in,
        new PrintWriter(System.out, true, charset),
        new PrintWriter(System.err, true, charset),
        System.console() != null);
  }
}
