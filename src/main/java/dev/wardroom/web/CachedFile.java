package dev.wardroom.web;

import dev.wardroom.platform.http.PacedWriter;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.zip.GZIPOutputStream;

/**
 * A file held in memory, both plain and compressed. Quarkus would compress it again for each
 * request, on the event loop that also handles game traffic.
 */
record CachedFile(String mediaType, Buffer plain, Buffer gzipped) {
  private static final Pattern ACCEPTS_GZIP =
      Pattern.compile("(?i)\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))");

  static CachedFile of(String mediaType, byte[] content) throws IOException {
    ByteArrayOutputStream compressed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(compressed)) {
      out.write(content);
    }
    return new CachedFile(
        mediaType, Buffer.buffer(content), Buffer.buffer(compressed.toByteArray()));
  }

  /** For content that is small, or compressed already. */
  static CachedFile uncompressed(String mediaType, byte[] content) {
    Buffer plain = Buffer.buffer(content);
    return new CachedFile(mediaType, plain, plain);
  }

  void send(RoutingContext context) {
    HttpServerResponse response = context.response().putHeader("Content-Type", mediaType);
    String accepted = Objects.toString(context.request().getHeader("Accept-Encoding"), "");
    Buffer body = plain;
    if (gzipped.length() < plain.length() && ACCEPTS_GZIP.matcher(accepted).find()) {
      response.putHeader("Content-Encoding", "gzip");
      body = gzipped;
    }
    if (context.request().method().equals(HttpMethod.HEAD)) {
      response.putHeader("Content-Length", Integer.toString(body.length())).end();
    } else {
      PacedWriter.send(response, body);
    }
  }
}
