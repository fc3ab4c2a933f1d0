package dev.wardroom.socket;

import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * A bean that plugs a feature into the socket. Every one is found and asked once, at start-up.
 *
 * @see Feed
 */
public interface SocketFeature {
  /**
   * Handles one kind of mail for one socket, in that socket's queue. It must not block. If it
   * fails, the socket is closed.
   */
  interface MailHandler {
    CompletableFuture<?> handle(Client client, String body);
  }

  default List<SocketCommand<?>> commands() {
    return List.of();
  }

  /** What a socket is told when it opens. */
  default List<BriefingPart> briefing() {
    return List.of();
  }

  /** By {@link Mail#kind}. Mail that only carries a frame needs no handler. */
  default Map<String, MailHandler> mailHandlers() {
    return Map.of();
  }
}
