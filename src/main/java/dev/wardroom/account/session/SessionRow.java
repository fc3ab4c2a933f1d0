package dev.wardroom.account.session;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * A login or a bot's token. Only the token's hash is stored, so a copy of the database cannot be
 * used to log in.
 */
@Entity
@Table(name = "session")
public class SessionRow extends PanacheEntityBase {
  @Id public String id;
  String tokenHash;
  String playerId;

  @Enumerated(EnumType.STRING)
  public Session.Method method;

  /** The browser that it was opened in, or what a bot's owner calls the token. */
  String label;

  Instant createdAt;
  Instant seenAt;

  // These are for single sign-on: the provider's session id, its encrypted tokens, and when to
  // renew them.
  public @Nullable String providerLogin;
  public @Nullable String sealedTokens;
  @Nullable Instant renewAt;

  /** When renewals began to fail. */
  @Nullable Instant unrenewedSince;

  /** A fast hash is enough, because a token's 256 random bits cannot be guessed. */
  static String hash(String token) {
    return DigestUtils.sha256Hex(token);
  }
}
