package dev.wardroom.platform.http;

import io.vertx.core.Future;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpServerResponse;

/**
 * Writes a response in slices, with backpressure. One large write would be copied in full for each
 * slow reader.
 */
public final class PacedWriter {
  private static final int SLICE_BYTES = 32 * 1024;

  private PacedWriter() {}

  /** Completes when all the data has been written. The buffer is only read, so it may be shared. */
  static Future<Void> write(HttpServerResponse response, Buffer data) {
    if (data.length() <= SLICE_BYTES) {
      return response.write(data);
    }
    return response
        .write(data.slice(0, SLICE_BYTES))
        .compose(written -> write(response, data.slice(SLICE_BYTES, data.length())));
  }

  /** Sends this as the whole body. */
  public static Future<Void> send(HttpServerResponse response, Buffer body) {
    response.putHeader("Content-Length", Integer.toString(body.length()));
    return write(response, body).compose(written -> response.end());
  }
}
