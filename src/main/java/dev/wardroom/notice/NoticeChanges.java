package dev.wardroom.notice;

import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.cluster.Mailboxes;
import jakarta.inject.Singleton;
import java.util.List;

/** Tells a player's sockets, on every node, that their notices have changed. */
@Singleton
final class NoticeChanges {
  static final Mail MAIL = new Mail("NOTICES_CHANGED", "");

  private final Mailboxes mailboxes;

  NoticeChanges(Mailboxes mailboxes) {
    this.mailboxes = mailboxes;
  }

  /** Takes effect when the current transaction commits. */
  void announce(String playerId) {
    mailboxes.sendOnCommit(playerId, MAIL);
  }

  void announceAll(List<String> playerIds) {
    playerIds.stream().distinct().forEach(this::announce);
  }
}
