package dev.wardroom.faults.crowd;

import dev.wardroom.testing.User;
import java.util.Map;

/** A client that opens a public table on one node, and does not come back when that node dies. */
public final class TableHost {
  private static final long PATIENCE_MS = 5000;

  private final Stage stage;
  private final User user;
  private final int node;
  private Connection connection;
  private volatile String table;

  TableHost(Stage stage, User user, int node) {
    this.stage = stage;
    this.user = user;
    this.node = node;
  }

  public String playerId() {
    return user.id();
  }

  /** Null until it is open. */
  public String table() {
    return table;
  }

  void tick() {
    if (table != null) {
      return;
    }
    if (connection == null || connection.hasEnded()) {
      connection = new Connection(stage, Identity.of(user), node, PATIENCE_MS, frame -> {});
    } else if (connection.isFree()) {
      connection.ask(
          Map.of("type", "game.open"), answer -> table = answer.frame().path("game").textValue());
    }
  }
}
