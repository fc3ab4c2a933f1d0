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
 * A file in memory that all its readers share, compressed once. Quarkus would compress it for each
 * request, on the event loop that also carries the shots.
 */
record CachedFile(String mediaType, Buffer plain, Buffer gzipped) {
  private static final Pattern TAKES_GZIP =
      Pattern.compile("(?i)\\bgzip\\b(?!\\s*;\\s*q=0(\\.0*)?\\s*(,|$))");

  static CachedFile of(String mediaType, byte[] content) throws IOException {
    ByteArrayOutputStream packed = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(packed)) {
      out.write(content);
    }
    return new CachedFile(mediaType, Buffer.buffer(content), Buffer.buffer(packed.toByteArray()));
  }

  void send(RoutingContext context) {
    HttpServerResponse response = context.response().putHeader("Content-Type", mediaType);
    String accepted = Objects.toString(context.request().getHeader("Accept-Encoding"), "");
    Buffer body = plain;
    if (gzipped.length() < plain.length() && TAKES_GZIP.matcher(accepted).find()) {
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
