package dev.wardroom.web;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The paths of the client's pages, from the file that the client's router also follows. */
record PageTable(Set<String> paths) {
  private static final String FILE = "/web/app/shell/pages.json";

  static PageTable load() {
    try (InputStream in = requireNonNull(PageTable.class.getResourceAsStream(FILE), FILE)) {
      return new PageTable(
          new ObjectMapper()
              .readTree(in)
              .propertyStream()
              .map(Map.Entry::getKey)
              .collect(Collectors.toUnmodifiableSet()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A trailing slash is ignored, and {@code /game/*} matches any one segment after /game. */
  boolean contains(String path) {
    String trimmed =
        path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    return paths.contains(trimmed)
        || paths.contains(trimmed.substring(0, trimmed.lastIndexOf('/') + 1) + "*");
  }
}
