package dev.wardroom.platform.error;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Describes file errors in words, since their own message is often just a path. */
public final class FileErrors {
  private FileErrors() {}

  public static String describe(IOException cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    }
    if (cause instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is a file";
    }
    return cause instanceof FileSystemException system && system.getReason() != null
        ? system.getReason()
        : Objects.requireNonNullElse(cause.getMessage(), cause.toString());
  }
}
