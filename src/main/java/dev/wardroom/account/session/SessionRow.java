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
 * A login, or a bot's token. Only the token's hash is kept, so a copy of the database opens none.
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

  // For single sign-on: the provider's session, its tokens, and when to ask it again.
  public @Nullable String providerLogin;
  public @Nullable String sealedTokens;
  @Nullable Instant renewAt;

  /** A quick hash will do: 256 random bits cannot be guessed. */
  static String hash(String token) {
    return DigestUtils.sha256Hex(token);
  }
}
