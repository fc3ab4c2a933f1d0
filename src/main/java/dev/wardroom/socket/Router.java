package dev.wardroom.socket;

import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Refusal;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeSet;
import java.util.concurrent.CompletableFuture;

/** Finds a command's handler by its type. */
@Singleton
final class Router {
  private final Map<String, Handler> handlers = new HashMap<>();

  Router(GameCommands games, LobbyCommands lobby, ChatCommands chat, SessionWatch sessions) {
    handlers.put("auth.renew", sessions::renew);
    handlers.put("ping", (client, fields) -> CompletableFuture.completedFuture(Handler.NOTHING));
    handlers.putAll(games.handlers());
    handlers.putAll(lobby.handlers());
    handlers.putAll(chat.handlers());
  }

  Handler handlerOf(Fields command) {
    String type = command.text("type");
    Handler handler = handlers.get(type);
    if (handler == null) {
      throw new Problem(
          ErrorCode.UNKNOWN_TYPE,
          "There is no command "
              + Refusal.quote(type)
              + ". There are: "
              + String.join(", ", new TreeSet<>(handlers.keySet())));
    }
    return handler;
  }
}
