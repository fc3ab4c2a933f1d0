package dev.wardroom.platform.http;

import io.vertx.core.buffer.Buffer;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A text file that is generated in chunks while {@link Downloads} sends it. Between chunks it keeps
 * only its position. It can be read once, by one thread at a time.
 */
public final class Download {
  private static final int CHUNK_BYTES = 32 * 1024;

  private interface Part {
    /** Appends some of its text, and returns whether that was the last. */
    boolean appendTo(Buffer chunk);
  }

  final String fileName;
  final String mediaType;
  private final Queue<Part> parts = new ArrayDeque<>();

  public Download(String fileName, String mediaType) {
    this.fileName = fileName;
    this.mediaType = mediaType;
  }

  /** Adds text, which is generated when the download reaches it. */
  public Download text(Supplier<String> text) {
    parts.add(
        chunk -> {
          chunk.appendString(text.get());
          return true;
        });
    return this;
  }

  /** Adds every item of a list, each page being read when it is reached. */
  public <T> Download list(
      Function<Optional<Cursor>, Page<T>> pages, Function<T, String> text, String separator) {
    parts.add(
        new Part() {
          private Optional<Cursor> after = Optional.empty();
          private String before = "";

          @Override
          public boolean appendTo(Buffer chunk) {
            Page<T> page = pages.apply(after);
            for (T item : page.items()) {
              chunk.appendString(before).appendString(text.apply(item));
              before = separator;
            }
            after = Optional.ofNullable(page.next()).map(Cursor::decode);
            return after.isEmpty();
          }
        });
    return this;
  }

  /** Blocks on the database. A chunk exceeds {@link #CHUNK_BYTES} by at most one page. */
  Buffer nextChunk() {
    Buffer chunk = Buffer.buffer();
    while (!isFinished() && chunk.length() < CHUNK_BYTES) {
      if (parts.element().appendTo(chunk)) {
        parts.remove();
      }
    }
    return chunk;
  }

  boolean isFinished() {
    return parts.isEmpty();
  }
}
