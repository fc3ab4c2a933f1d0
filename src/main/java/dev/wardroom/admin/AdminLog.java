package dev.wardroom.admin;

import dev.wardroom.account.session.Session;
import jakarta.inject.Singleton;

/**
 * Lets other features record what an admin has done in the moderation log. Call it in the action's
 * transaction. A reason that is invalid is refused with a {@code Problem}.
 */
@Singleton
public final class AdminLog {
  /** Every entry has a reason, and these actions ask for none. */
  private static final String NO_REASON = "-";

  private final ModerationLog log;

  AdminLog(ModerationLog log) {
    this.log = log;
  }

  /** Returns the reason as stored. */
  public String codeCreated(Session admin, int uses, String reason) {
    return log.record(
        admin, ModerationEntry.Action.CREATE_CODE, null, Integer.toString(uses), reason);
  }

  public void codeRevoked(Session admin, String reasonOfCode) {
    log.record(admin, ModerationEntry.Action.REVOKE_CODE, null, "", reasonOfCode);
  }

  public void accountsCreated(Session admin, int count, String reason) {
    log.record(
        admin, ModerationEntry.Action.CREATE_ACCOUNTS, null, Integer.toString(count), reason);
  }

  public void siteEdited(Session admin, String part) {
    log.record(admin, ModerationEntry.Action.EDIT_SITE, null, part, NO_REASON);
  }

  /** An empty text stands for the end of an announcement. */
  public void announced(Session admin, String text) {
    log.record(
        admin,
        ModerationEntry.Action.ANNOUNCE,
        null,
        text.isEmpty() ? "off" : "on",
        text.isEmpty() ? NO_REASON : text);
  }

  public void maintenanceSet(Session admin, boolean on) {
    log.record(admin, ModerationEntry.Action.MAINTENANCE, null, on ? "on" : "off", NO_REASON);
  }
}
