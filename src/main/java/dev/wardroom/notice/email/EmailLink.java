package dev.wardroom.notice.email;

import dev.wardroom.platform.SecretCodes;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** The secret of a link in a message. It is drawn as the message is sent, and stored as a hash. */
@Entity
class EmailLink extends PanacheEntityBase {
  /** Five groups are 125 bits. */
  private static final int GROUPS = 5;

  enum Purpose {
    CONFIRM(Duration.ofHours(24)),
    RESET(Duration.ofHours(1));

    final Duration lifetime;

    Purpose(Duration lifetime) {
      this.lifetime = lifetime;
    }
  }

  @Id String codeHash;
  String playerId;

  @Enumerated(EnumType.STRING)
  Purpose purpose;

  Instant expiresAt;

  /** Returns a new link's code. Earlier links go on working, as they may still be on their way. */
  static String issue(String playerId, Purpose purpose, Instant now) {
    String code = SecretCodes.draw(GROUPS);
    EmailLink link = new EmailLink();
    link.codeHash = SecretCodes.hash(code);
    link.playerId = playerId;
    link.purpose = purpose;
    link.expiresAt = now.plus(purpose.lifetime);
    link.persist();
    return code;
  }

  /** Returns the id of the player whose link this is, if it still works. */
  static Optional<String> ownerOf(String code, Purpose purpose, Instant now) {
    return EmailLink.<EmailLink>find(
            "codeHash = ?1 and purpose = ?2 and expiresAt > ?3",
            SecretCodes.hash(code),
            purpose,
            now)
        .firstResultOptional()
        .map(link -> link.playerId);
  }
}
