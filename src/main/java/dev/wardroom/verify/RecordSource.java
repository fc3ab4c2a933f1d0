package dev.wardroom.verify;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.json.JsonMapper;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import org.apache.commons.io.IOUtils;

/** Reads a match record from a file, standard input or a server, however it was saved. */
public final class RecordSource {
  /** The longest game takes about 200 KB, even when indented and saved as UTF-16. */
  static final int MAX_BYTES = 2 << 20;

  // Duplicate keys are refused, because a person and a program could read them differently.
  private static final ObjectMapper JSON =
      JsonMapper.builder()
          .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
          .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
          .build();

  /** With name canonicalization off, Jackson decodes every encoding through a {@link Reader}. */
  private static final JsonFactory DECODER =
      JsonFactory.builder().disable(JsonFactory.Feature.CANONICALIZE_FIELD_NAMES).build();

  private RecordSource() {}

  public static ClaimedMatch read(String source, InputStream standardInput) {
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
      throw new UnverifiableException(
          "there is no such file (a URL starts with http:// or https://)", e);
    } catch (AccessDeniedException e) {
      throw new UnverifiableException("permission denied", e);
    } catch (IOException | InvalidPathException e) {
      throw new UnverifiableException(String.valueOf(e.getMessage()), e);
    }
  }

  private static ClaimedMatch download(MatchUrl url) throws IOException {
    ClaimedMatch match = parse(url.fetch(Duration.ofSeconds(20)));
    if (url.id() != null && !url.id().equals(match.id())) {
      throw new DiscrepancyException(
          "id", "asked for match " + url.id() + ", but got " + match.id());
    }
    return match;
  }

  static byte[] readBounded(InputStream input) throws IOException {
    byte[] bytes = input.readNBytes(MAX_BYTES + 1);
    if (bytes.length > MAX_BYTES) {
      throw new UnverifiableException("it is over 2 MiB, far more than any match record");
    }
    return bytes;
  }

  /** Lets Jackson detect the encoding. An invalid byte can only garble a player's name. */
  private static String decode(byte[] bytes) throws IOException {
    try (JsonParser parser = DECODER.createParser(bytes)) {
      return IOUtils.toString((Reader) parser.getInputSource());
    }
  }

  private static ClaimedMatch parse(byte[] bytes) throws IOException {
    String text = decode(bytes);
    // A record pasted from a chat may have a Markdown fence or stray byte order marks.
    text = text.replaceAll("(?m)^```(json)?$|^\uFEFF+", "");
    if (text.stripLeading().startsWith("<")) {
      throw new UnverifiableException("this is a web page; the record is at /api/v1/matches/ID");
    }
    try {
      JsonNode json = JSON.readTree(text);
      if (json.isMissingNode()) {
        throw new UnverifiableException("it is empty");
      }
      return ClaimedMatch.of(json);
    } catch (JsonProcessingException e) {
      JsonLocation at = e.getLocation();
      String where =
          at == null ? "" : " at line " + at.getLineNr() + ", column " + at.getColumnNr();
      // The part that Jackson adds in brackets names its own classes, which mean nothing to the
      // user.
      String fault =
          e.getOriginalMessage().replaceFirst("(?s) \\((start marker|of type|for ).*", "");
      throw new UnverifiableException("it is not valid JSON" + where + ": " + fault, e);
    }
  }
}
