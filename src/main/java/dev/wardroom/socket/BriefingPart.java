package dev.wardroom.socket;

import dev.wardroom.platform.Frame;
import dev.wardroom.platform.concurrent.Workers;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;

/**
 * A feature's share of what a socket is told when it opens. The queries of all parts run as one
 * statement, because all of a dead node's players come back at once.
 *
 * @param order parts are sent one after another, lowest first. Games have 10, offers 20 to 40, and
 *     missed matches 90
 * @param query selects one column of text. It can use {@code me}, which is the player's id
 * @param sender runs only if the query has found rows
 * @param repeated whether the part is sent again when the socket may have missed mail
 */
public record BriefingPart(int order, String query, Sender sender, boolean repeated) {
  /** Sends a part's frames. It runs in the socket's queue and must not block. */
  public interface Sender {
    CompletableFuture<?> send(Client client, List<String> rows);
  }

  public BriefingPart(int order, String query, Sender sender) {
    this(order, query, sender, true);
  }

  /** A part whose frames are read from the database, by the player's id, on a worker thread. */
  public static BriefingPart loading(
      int order, String query, Workers workers, Function<String, List<Frame>> frames) {
    return new BriefingPart(
        order,
        query,
        (client, rows) ->
            workers
                .call(() -> frames.apply(client.player().id()))
                .thenAccept(loaded -> loaded.forEach(client::send)));
  }

  public BriefingPart onlyWhenOpening() {
    return new BriefingPart(order, query, sender, false);
  }
}
