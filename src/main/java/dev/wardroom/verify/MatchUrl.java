package dev.wardroom.verify;

import java.io.IOException;
import java.io.InputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * The URL of a match record on a server.
 *
 * @param id the match that the address names, if it is in one of Wardroom's forms
 */
record MatchUrl(URI uri, @Nullable String id) {
  private static final Pattern MATCH_PATH =
      Pattern.compile("(.*?)/(?:game|match|api/v1/matches)/([\\w-]+)/?");

  static boolean looksLikeOne(String source) {
    return source.strip().matches("(?is)https?://.*");
  }

  /** Accepts the record's own URL, or a link to the game's page. */
  static MatchUrl of(String link) {
    try {
      URI uri = new URI(link.strip());
      if (uri.getHost() == null) {
        throw new UnverifiableException("the URL has no host");
      }
      Matcher path = MATCH_PATH.matcher(uri.getRawPath());
      return path.matches()
          ? new MatchUrl(
              uri.resolve(path.group(1) + "/api/v1/matches/" + path.group(2)), path.group(2))
          : new MatchUrl(uri, null);
    } catch (URISyntaxException e) {
      throw new UnverifiableException("the URL is malformed: " + e.getReason(), e);
    }
  }

  byte[] fetch(Duration timeout) {
    // HttpClient's timeout covers only the headers, and a server may stall in the body.
    FutureTask<byte[]> download = new FutureTask<>(this::download);
    Thread thread = new Thread(download, "download");
    thread.setDaemon(true);
    thread.start();
    try {
      return download.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (TimeoutException e) {
      throw new UnverifiableException("no complete answer within " + timeout.toSeconds() + " s", e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new UnverifiableException("interrupted", e);
    } catch (ExecutionException e) {
      throw translate(Objects.requireNonNull(e.getCause()));
    } finally {
      download.cancel(true);
    }
  }

  private byte[] download() throws IOException, InterruptedException {
    HttpClient client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NORMAL)
            .build();
    HttpRequest request = HttpRequest.newBuilder(uri).header("Accept", "application/json").build();
    HttpResponse<InputStream> response =
        client.send(request, HttpResponse.BodyHandlers.ofInputStream());
    try (InputStream body = response.body()) {
      if (response.statusCode() == 404) {
        throw new UnverifiableException(
            uri + " answered 404: no such match, or it has not ended yet");
      }
      if (response.statusCode() != 200) {
        throw new UnverifiableException(uri + " answered " + response.statusCode());
      }
      return RecordSource.readBounded(body);
    }
  }

  private UnverifiableException translate(Throwable failure) {
    if (failure instanceof UnverifiableException unreadable) {
      return unreadable;
    }
    return failure instanceof ConnectException
        ? new UnverifiableException("cannot connect to " + uri.getAuthority(), failure)
        : new UnverifiableException("the download failed: " + failure.getMessage(), failure);
  }
}
