package dev.wardroom.platform;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Properties;

/** Versions that Maven recorded at build time. */
public final class Build {
  private static final Properties PROPERTIES = read();

  public static final String VERSION = requireNonNull(PROPERTIES.getProperty("version"));

  /**
   * The embedded PostgreSQL's major version. It cannot open the data files of another major
   * version.
   */
  public static final String POSTGRES_MAJOR =
      requireNonNull(PROPERTIES.getProperty("postgres")).replaceFirst("\\..*", "");

  private Build() {}

  private static Properties read() {
    try (InputStream in = requireNonNull(Build.class.getResourceAsStream("/build.properties"))) {
      Properties properties = new Properties();
      properties.load(in);
      return properties;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
