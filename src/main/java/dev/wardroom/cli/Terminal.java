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
  @SuppressWarnings("SystemConsoleNull") // Java 17 has no better test; a wrong guess is harmless.
  static Terminal system() {
    Charset charset = Charset.defaultCharset();
    return new Terminal(
        System.in,
        new PrintWriter(System.out, true, charset),
        new PrintWriter(System.err, true, charset),
        System.console() != null);
  }
}
