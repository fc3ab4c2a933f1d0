package dev.wardroom.platform;

import java.util.List;
import org.jboss.logging.MDC;
import org.jspecify.annotations.Nullable;

/** Tags log lines with a game and its players. JSON logs show the tags under {@code mdc}. */
public final class LogContext {
  private LogContext() {}

  public static void about(@Nullable String gameId, List<String> playerIds, Runnable logging) {
    if (gameId != null) {
      MDC.put("game", gameId);
    }
    MDC.put("players", String.join(" ", playerIds));
    try {
      logging.run();
    } finally {
      MDC.remove("game");
      MDC.remove("players");
    }
  }
}
