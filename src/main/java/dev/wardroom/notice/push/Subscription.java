package dev.wardroom.notice.push;

import java.net.URI;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * Where and how to reach one browser.
 *
 * @param publicKey the browser's P-256 key, in base64url
 * @param authSecret the browser's 16 secret bytes, in base64url
 * @param contact an https address of this server, which push services ask for
 */
record Subscription(
    String endpoint,
    String publicKey,
    String authSecret,
    String contact,
    @Nullable Instant expiresAt) {
  String host() {
    return URI.create(endpoint).getHost();
  }

  /** The endpoint and the secret would let anybody who reads a log push to the browser. */
  @Override
  public String toString() {
    return "Subscription";
  }
}
