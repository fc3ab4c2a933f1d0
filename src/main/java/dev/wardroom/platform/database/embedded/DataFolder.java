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

  /** Empty if another process has it. A folder that is not for this release is refused first. */
  public static Optional<DataFolder> tryLock(Path root) {
    try {
      FolderStamp.check(root);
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

  /** The database's password, which is drawn the first time and readable by the owner alone. */
  Path passwordFile() throws IOException {
    Path file = root.resolve(PASSWORD_FILE);
    if (!Files.exists(file)) {
      write(PASSWORD_FILE, Secret.draw(Ids.RANDOM).hex());
    }
    return file;
  }

  /** Writes a file aside and renames it, so that a crash never leaves half of one. */
  void write(String name, String text) throws IOException {
    Path draft = Files.createTempFile(root, name, ".tmp", ownerOnly(root, "rw-------"));
    Files.writeString(draft, text, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
    Files.move(draft, root.resolve(name), StandardCopyOption.ATOMIC_MOVE);
  }

  /** Fills a folder. */
  interface Builder {
    void build(Path draft) throws IOException;
  }

  /** Returns a subfolder, built aside and renamed, so that a crash never leaves half of one. */
  Path ensure(String name, Builder builder) throws IOException {
    Path folder = root.resolve(name);
    if (!Files.exists(folder)) {
      Path draft = root.resolve(name + ".draft");
      deleteTree(draft);
      builder.build(draft);
      Files.move(draft, folder, StandardCopyOption.ATOMIC_MOVE);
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
