package dev.wardroom.platform.http;

import io.vertx.core.buffer.Buffer;
import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * A text file that is made piece by piece, as {@link Downloads} sends it. Between pieces it keeps
 * only its place. It can be read once, by one thread at a time.
 */
public final class Download {
  private static final int PIECE_BYTES = 32 * 1024;

  private interface Part {
    /** Appends some of its text, and returns whether that was the last. */
    boolean appendTo(Buffer piece);
  }

  final String fileName;
  final String mediaType;
  private final Queue<Part> parts = new ArrayDeque<>();

  public Download(String fileName, String mediaType) {
    this.fileName = fileName;
    this.mediaType = mediaType;
  }

  /** Adds a text, which is made when it is reached. */
  public Download text(Supplier<String> text) {
    parts.add(
        piece -> {
          piece.appendString(text.get());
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
          public boolean appendTo(Buffer piece) {
            Page<T> page = pages.apply(after);
            for (T item : page.items()) {
              piece.appendString(before).appendString(text.apply(item));
              before = separator;
            }
            after = Optional.ofNullable(page.next()).map(Cursor::decode);
            return after.isEmpty();
          }
        });
    return this;
  }

  /** Waits for the database. A piece is at most one page longer than {@link #PIECE_BYTES}. */
  Buffer nextPiece() {
    Buffer piece = Buffer.buffer();
    while (!isFinished() && piece.length() < PIECE_BYTES) {
      if (parts.element().appendTo(piece)) {
        parts.remove();
      }
    }
    return piece;
  }

  boolean isFinished() {
    return parts.isEmpty();
  }
}
