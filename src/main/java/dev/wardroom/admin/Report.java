package dev.wardroom.admin;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

@Entity
class Report extends PanacheEntityBase {
  @Id String id;
  String reporterId;
  String playerId;

  /** A copy of the reported message, which outlasts the chat's own history. */
  @Nullable String message;

  /** The id of that message, until a moderator removes it from the chat. */
  @Nullable String messageId;

  String reason;
  Instant createdAt;
  boolean closed;

  /** When the report is erased at the latest. It is set once either player has been deleted. */
  @Nullable Instant keptUntil;
}
