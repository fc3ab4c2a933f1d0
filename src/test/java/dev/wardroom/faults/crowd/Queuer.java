package dev.wardroom.faults.crowd;

import java.util.Map;

/** Gets a player the next game by quick play. */
final class Queuer {
  /** A failover can lose a ticket, and a long absence ends one. */
  private static final long RENEW_AFTER_MS = 5000;

  private static final long RETRY_AFTER_MS = 300;
  private static final Map<String, Object> JOIN =
      Map.of("type", "queue.join", "rated", true, "turnSeconds", Stage.TURN_SECONDS);

  private final Stage stage;
  private final Link link;
  private long notBefore;
  private boolean mayHoldTicket;

  Queuer(Stage stage, Link link) {
    this.stage = stage;
    this.link = link;
  }

  /** The server has said that the player holds a ticket. */
  void toldOfTicket() {
    mayHoldTicket = true;
  }

  void seek(long now) {
    if (now < notBefore) {
      return;
    }
    String player = link.playerId();
    mayHoldTicket = true;
    link.ask(
        JOIN,
        answer -> {
          long answeredAt = System.currentTimeMillis();
          stage.history.queued(player, now, answeredAt, answer.code());
          stage.history.count("queue.join " + answer.code());
          notBefore = answeredAt + (answer.isOk() ? RENEW_AFTER_MS : RETRY_AFTER_MS);
        });
  }

  void leave() {
    if (mayHoldTicket) {
      mayHoldTicket = false;
      link.ask(Map.of("type", "queue.leave"), answer -> mayHoldTicket |= !answer.isOk());
    }
  }
}
