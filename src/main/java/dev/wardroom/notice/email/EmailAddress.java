package dev.wardroom.notice.email;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.util.Optional;
import org.hibernate.annotations.DynamicUpdate;
import org.jspecify.annotations.Nullable;

/** An account's address. It is changed only with its player locked. */
@Entity
@DynamicUpdate
class EmailAddress extends PanacheEntityBase {
  @Id String playerId;
  @Nullable String confirmed;

  /** It replaces the confirmed address once its link has been opened. */
  @Nullable String pending;

  boolean reminders;

  /** Whether the mail server refused the last message. */
  boolean refused;

  String unsubscribeToken;

  static Optional<EmailAddress> of(String playerId) {
    return findByIdOptional(playerId);
  }
}
