package dev.wardroom.faults.cluster;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** A tmpfs that can be filled to its last block. Mounting it needs root. */
public final class SmallDisk implements AutoCloseable {
  public static final String MISSING =
      "No disk is filled, because a tmpfs cannot be mounted here (that needs Linux and root).";

  /** A tmpfs takes only as much memory as its files do. */
  private static final String ROOMY = "size=2g";

  /** More than the files can grow while the disk is being shrunk. */
  private static final long MARGIN_BYTES = 16 << 20;

  private static final int BLOCK_BYTES = 4096;

  private final Path folder;

  SmallDisk(Path folder) throws IOException {
    this.folder = Files.createDirectories(folder);
    run("mount", "-t", "tmpfs", "-o", ROOMY + ",mode=700", "tmpfs");
  }

  /** Finds out by trying. */
  public static boolean canMount() {
    try {
      Path trial = Files.createTempDirectory("wardroom-disk");
      try {
        new SmallDisk(trial).close();
        return true;
      } finally {
        Files.delete(trial);
      }
    } catch (IOException refused) {
      return false;
    }
  }

  /** From now on no file can grow, though what is there can be overwritten. */
  public void fill() throws IOException {
    FileStore store = Files.getFileStore(folder);
    long used = store.getTotalSpace() - store.getUnallocatedSpace();
    run("mount", "-o", "remount,size=" + (used + MARGIN_BYTES));
    try (OutputStream filler = Files.newOutputStream(folder.resolve("filler"))) {
      byte[] block = new byte[BLOCK_BYTES];
      while (true) {
        filler.write(block);
      }
    } catch (IOException full) {
      if (store.getUnallocatedSpace() >= MARGIN_BYTES / 2) {
        throw full;
      }
    }
  }

  public void free() throws IOException {
    Files.deleteIfExists(folder.resolve("filler"));
    run("mount", "-o", "remount," + ROOMY);
  }

  Path folder() {
    return folder;
  }

  /** Lazily, so that a process that is still ending cannot keep it mounted. */
  @Override
  public void close() throws IOException {
    run("umount", "--lazy");
  }

  private void run(String... words) throws IOException {
    ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
    builder.command().add(folder.toString());
    Process process = builder.start();
    String output = new String(process.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(List.of(words) + " failed: " + output);
    }
  }
}
