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
      "action in ('MUTE', 'BAN', 'UNBAN', 'RENAME', 'END_GAME', 'CLOSE_REPORT', 'RESET_PASSWORD', 'SET_ROLE',"
          + " 'REMOVE_MESSAGE', 'REMOVE_MESSAGES', 'OFF_BOARDS', 'ON_BOARDS', 'ANNUL',"
          + " 'CREATE_CODE', 'REVOKE_CODE', 'CREATE_ACCOUNTS', 'EDIT_SITE', 'ANNOUNCE', 'MAINTENANCE')";

  enum Action implements Named {
    MUTE,
    BAN,
    UNBAN,
    RENAME,
    END_GAME,
    CLOSE_REPORT,
    RESET_PASSWORD,
    SET_ROLE,
    REMOVE_MESSAGE,
    REMOVE_MESSAGES,
    OFF_BOARDS,
    ON_BOARDS,
    ANNUL,
    CREATE_CODE,
    REVOKE_CODE,
    CREATE_ACCOUNTS,
    EDIT_SITE,
    ANNOUNCE,
    MAINTENANCE;

    /** Release 0.1 fails to list a log that has any other. */
    boolean knownToFirstRelease() {
      return compareTo(SET_ROLE) <= 0;
    }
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
