package dev.wardroom.admin;

import dev.wardroom.rules.Named;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import java.time.Instant;
import org.hibernate.annotations.SQLRestriction;
import org.jspecify.annotations.Nullable;

@Entity
@SQLRestriction(ModerationEntry.KNOWN)
class ModerationEntry extends PanacheEntityBase {

  /**
   * Skips actions added by a later release, any of which would make a page of the log fail to load.
   */
  static final String KNOWN =
      "action in ('MUTE', 'BAN', 'UNBAN', 'RENAME', 'END_GAME', 'CLOSE_REPORT', 'RESET_PASSWORD', 'SET_ROLE')";

  enum Action implements Named {
    MUTE,
    BAN,
    UNBAN,
    RENAME,
    END_GAME,
    CLOSE_REPORT,
    RESET_PASSWORD,
    SET_ROLE
  }

  @Id String id;
  String moderatorId;

  @Enumerated(EnumType.STRING)
  Action action;

  @Nullable String playerId;
  String detail;
  String reason;
  Instant createdAt;
}
