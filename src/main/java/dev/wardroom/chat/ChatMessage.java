package dev.wardroom.chat;

import dev.wardroom.platform.error.Problem;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.GenerationType;
import jakarta.persistence.Id;
import java.time.Instant;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

@Entity
class ChatMessage extends PanacheEntityBase {
  @Id
  @GeneratedValue(strategy = GenerationType.IDENTITY)
  long id;

  @Enumerated(EnumType.STRING)
  Channel.Kind channel;

  /** The game's id, or the group's. */
  @Nullable String gameId;

  String senderId;
  String text;
  Instant sentAt;

  static Optional<ChatMessage> withId(String id) {
    return id.matches("[0-9]{1,18}") ? findByIdOptional(Long.parseLong(id)) : Optional.empty();
  }

  static Problem unknown(String id) {
    return new Problem(
        ChatError.UNKNOWN_MESSAGE, "no-such-message", "There is no message {id:quoted}.", id);
  }
}
