package dev.wardroom.cli;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.IntStream;

/** Reads a match record from a file, standard input or a server, however it was saved. */
final class RecordSource {
  /** The longest game takes about 200 KB when indented and saved as UTF-16. */
  static final int MAX_BYTES = 2 << 20;

  // With a key twice, a person and a program could read two different records in one file.
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  private RecordSource() {}

  static ClaimedMatch read(String source, InputStream standardInput) {
    try {
      if (source.equals("-")) {
        return parse(readBounded(standardInput));
      }
      if (MatchUrl.looksLikeOne(source)) {
        return download(MatchUrl.of(source));
      }
      try (InputStream file = Files.newInputStream(Path.of(source))) {
        return parse(readBounded(file));
      }
    } catch (NoSuchFileException e) {
      throw new Unreadable("there is no such file (a URL starts with http:// or https://)", e);
    } catch (AccessDeniedException e) {
      throw new Unreadable("permission denied", e);
    } catch (IOException | InvalidPathException e) {
      throw new Unreadable(String.valueOf(e.getMessage()), e);
    }
  }

  private static ClaimedMatch download(MatchUrl url) throws IOException {
    ClaimedMatch match = parse(url.fetch(Duration.ofSeconds(20)));
    if (url.id() != null && !url.id().equals(match.id())) {
      throw new Discrepancy("id", "asked for match " + url.id() + ", but got " + match.id());
    }
    return match;
  }

  static byte[] readBounded(InputStream input) throws IOException {
    byte[] bytes = input.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new Unreadable("it is over 2 MiB, far more than any match record");
    }
    return bytes;
  }

  private static ClaimedMatch parse(byte[] bytes) throws IOException {
    // Only UTF-16 and UTF-32 have zero bytes, and Jackson tells those apart. In any other
    // encoding, what is not UTF-8 can only be part of a name, which nothing here depends on.
    boolean wide = IntStream.range(0, Math.min(bytes.length, 4)).anyMatch(at -> bytes[at] == 0);
    String text = new String(bytes, StandardCharsets.UTF_8).replaceFirst("^\uFEFF+", "");
    // A record pasted from a chat or a bug report comes in a Markdown fence.
    text = text.replaceAll("(?m)^```(json)?$", "");
    if (text.stripLeading().startsWith("<")) {
      throw new Unreadable("this is a web page; the record is at /api/v1/matches/ID");
    }
    try {
      JsonNode json = wide ? JSON.readTree(bytes) : JSON.readTree(text);
      if (json.isMissingNode()) {
        throw new Unreadable("it is empty");
      }
      return ClaimedMatch.of(json);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String where =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      // What Jackson adds in brackets names its own classes and settings.
      String fault =
          e.getOriginalMessage().replaceFirst("(?s) \\((start marker|of type|for ).*", "");
      throw new Unreadable("it is not valid JSON" + where + ": " + fault, e);
    }
  }
}
