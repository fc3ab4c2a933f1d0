package dev.wardroom.notice;

import java.time.Instant;
import java.util.List;

/**
 * A CDI event: no open page has shown these notices within a few seconds, so they should reach a
 * closed browser. It is fired once for each notice, on one node. Observers run in that transaction,
 * and add to the outbox.
 */
public record UnseenNotices(List<Unseen> all) {
  /**
   * One of the notices.
   *
   * @param topic a later notice with the same topic replaces this one
   * @param sendUntil when it is of no more use to send it
   */
  public record Unseen(String playerId, String topic, Notice notice, Instant sendUntil) {
    /** Whether it says how a game stands: whose turn it is, or that it has ended. */
    public boolean isOnGame() {
      return topic.startsWith(NewNotice.topicOf(""));
    }
  }
}
