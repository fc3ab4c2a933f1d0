package dev.wardroom.backup;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;

/**
 * A temporary file that only its owner can read. It is deleted on close unless it was published.
 */
public final class PendingFile implements AutoCloseable {
  private final Path path;

  /** Creates the file in this folder, with the mode 600. */
  public PendingFile(Path folder) throws IOException {
    path = Files.createTempFile(folder, ".wardroom-", ".part");
    // This removes the file after Ctrl-C, when close() is not reached.
    path.toFile().deleteOnExit();
  }

  public Path path() {
    return path;
  }

  /** Syncs the file to disk, and then renames it to {@code target}, which is in the same folder. */
  public void publish(Path target, boolean replace) throws IOException {
    try (FileChannel file = FileChannel.open(path, StandardOpenOption.WRITE)) {
      file.force(true);
    }
    if (replace) {
      Files.move(path, target, StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.move(path, target);
    }
    try (FileChannel folder = FileChannel.open(requireNonNull(path.getParent()))) {
      folder.force(true);
    } catch (IOException unsupported) {
      // Some file systems cannot sync a folder. The file is whole either way.
    }
  }

  @Override
  public void close() throws IOException {
    Files.deleteIfExists(path);
  }
}
