package dev.wardroom.platform.database.embedded;

import dev.wardroom.platform.Build;
import dev.wardroom.platform.database.Release;
import dev.wardroom.platform.error.StartupFailure;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Properties;

/**
 * The {@code wardroom.version} file, which records the release that last used a data folder. It is
 * kept outside the database, because merely starting PostgreSQL would modify the folder.
 */
public final class VersionFile {
  private static final String FILE = "wardroom.version";

  private VersionFile() {}

  /** Refuses a folder that this release must not open, without modifying it. */
  static void check(Path root) throws IOException {
    Optional<Release> recorded = read(root);
    recorded.ifPresent(release -> checkRelease(root, release));
    Path versionFile = root.resolve(DataFolder.CLUSTER).resolve("PG_VERSION");
    if (Files.exists(versionFile)) {
      String major = Files.readString(versionFile, StandardCharsets.ISO_8859_1).strip();
      if (!major.equals(Build.POSTGRES_MAJOR)) {
        throw StartupFailure.because(
            ("the data folder %s is from PostgreSQL %s, and this Wardroom has PostgreSQL %s. Run"
                    + " \"wardroom backup\" with %s, then \"wardroom restore\" with this one into a"
                    + " new folder.")
                .formatted(
                    root,
                    major,
                    Build.POSTGRES_MAJOR,
                    recorded
                        .map(release -> "Wardroom " + release.version())
                        .orElse("the Wardroom that made it")));
      }
      // Wardroom writes the password file before the data, so without it this is somebody else's
      // PostgreSQL. Starting that could damage it if it is running.
      if (!Files.exists(root.resolve(DataFolder.PASSWORD_FILE))) {
        throw StartupFailure.because(
            "the data folder "
                + root
                + " holds a PostgreSQL that is not Wardroom's, as there is no"
                + " postgres.password beside it. Set WARDROOM_DATA_DIR to another folder.");
      }
    }
  }

  public static void checkRelease(Path root, Release found) {
    if (found.isNewerThan(Release.current())) {
      throw StartupFailure.because(
          ("the data folder %s is from a newer Wardroom (%s; this is %s). Use that release or a"
                  + " later one, or restore a backup from before the upgrade into a new folder.")
              .formatted(root, found, Release.current()));
    }
  }

  /** Whether a server or a restore has filled the folder's database. */
  public static boolean isIn(Path root) {
    return Files.exists(root.resolve(FILE));
  }

  static void write(DataFolder folder, Release release) {
    try {
      folder.write(FILE, "version=" + release.version() + "\nschema=" + release.schema() + "\n");
    } catch (IOException e) {
      throw DataFolder.unwritable(folder.root(), e);
    }
  }

  private static Optional<Release> read(Path root) throws IOException {
    if (!isIn(root)) {
      return Optional.empty();
    }
    Path file = root.resolve(FILE);
    try (InputStream in = Files.newInputStream(file)) {
      Properties recorded = new Properties();
      recorded.load(in);
      return Optional.of(
          new Release(
              recorded.getProperty("version", "").strip(),
              Integer.parseInt(recorded.getProperty("schema", "").strip())));
    } catch (IllegalArgumentException e) {
      throw StartupFailure.because(
          file + " is damaged. If no newer Wardroom has used that folder, delete the file.");
    }
  }
}
