package dev.wardroom.platform.database.embedded;

import dev.wardroom.platform.Ids;
import dev.wardroom.platform.error.FileErrors;
import dev.wardroom.platform.error.StartupFailure;
import dev.wardroom.rules.Secret;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** The embedded database's folder, locked against other servers for as long as this is open. */
public final class DataFolder implements AutoCloseable {
  public static final String CLUSTER = "postgres";
  static final String PASSWORD_FILE = "postgres.password";

  private final Path root;
  private final FileChannel lock;

  private DataFolder(Path root, FileChannel lock) {
    this.root = root;
    this.lock = lock;
  }

  public static DataFolder lock(Path root) {
    return tryLock(root)
        .orElseThrow(
            () ->
                StartupFailure.because(
                    "another Wardroom is using the data folder "
                        + root
                        + ". Stop it, or set WARDROOM_DATA_DIR to another folder."));
  }

  /**
   * Locks the folder, or returns empty if another process holds it. Throws if this release cannot
   * use the folder.
   */
  public static Optional<DataFolder> tryLock(Path root) {
    try {
      VersionFile.check(root);
      Files.createDirectories(root, ownerOnly(root, "rwx------"));
      // The system releases this lock when the process dies, however it dies.
      FileChannel channel =
          FileChannel.open(
              root.resolve("wardroom.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (channel.tryLock() == null) {
        channel.close();
        return Optional.empty();
      }
      return Optional.of(new DataFolder(root.toRealPath(), channel));
    } catch (IOException e) {
      throw unwritable(root, e);
    }
  }

  public static RuntimeException unwritable(Path root, IOException cause) {
    return StartupFailure.because(
        "the data folder "
            + root
            + " is not writable ("
            + FileErrors.describe(cause)
            + "). Mend that, or set WARDROOM_DATA_DIR to another folder.");
  }

  public Path root() {
    return root;
  }

  /**
   * Returns the database's password file, which is created on first use and readable only by its
   * owner.
   */
  Path passwordFile() throws IOException {
    Path file = root.resolve(PASSWORD_FILE);
    if (!Files.exists(file)) {
      write(PASSWORD_FILE, Secret.draw(Ids.RANDOM).hex());
    }
    return file;
  }

  /** Writes a temporary file and renames it, so that a crash never leaves a partial file. */
  void write(String name, String text) throws IOException {
    Path temporary = Files.createTempFile(root, name, ".tmp", ownerOnly(root, "rw-------"));
    Files.writeString(temporary, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
    Files.move(temporary, root.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Fills a folder. */
  interface Builder {
    void build(Path temporary) throws IOException;
  }

  /**
   * Returns a subfolder. A missing one is built under a temporary name, so that a crash never
   * leaves a partial one.
   */
  Path ensure(String name, Builder builder) throws IOException {
    Path folder = root.resolve(name);
    if (!Files.exists(folder)) {
      Path temporary = root.resolve(name + ".draft");
      deleteTree(temporary);
      builder.build(temporary);
      Files.move(temporary, folder, StandardCopyOption.ATOMIC_MOVE);
    }
    return folder;
  }

  private static void deleteTree(Path folder) throws IOException {
    if (Files.exists(folder)) {
      try (Stream<Path> paths = Files.walk(folder)) {
        for (Path path : paths.sorted(Comparator.reverseOrder()).toList()) {
          Files.delete(path);
        }
      }
    }
  }

  private static FileAttribute<?>[] ownerOnly(Path path, String permissions) {
    return path.getFileSystem().supportedFileAttributeViews().contains("posix")
        ? new FileAttribute<?>[] {
          PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions))
        }
        : new FileAttribute<?>[0];
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
