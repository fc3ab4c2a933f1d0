package dev.wardroom.lobby.queue;

import static dev.wardroom.socket.SocketCommand.okAfter;

import dev.wardroom.account.session.Access;
import dev.wardroom.lobby.LiveOffers;
import dev.wardroom.lobby.Offers;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.room.GameCapacity;
import dev.wardroom.room.Maintenance;
import dev.wardroom.rules.Terms;
import dev.wardroom.socket.BriefingPart;
import dev.wardroom.socket.Client;
import dev.wardroom.socket.SocketCommand;
import dev.wardroom.socket.SocketFeature;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** The commands, the briefing and the mail of the queue. */
@Singleton
final class QueueFeature implements SocketFeature, LiveOffers {

  record Join(Terms terms) {}

  private final Tickets tickets;
  private final GameCapacity capacity;
  private final Workers workers;
  private final Maintenance maintenance;

  QueueFeature(Tickets tickets, GameCapacity capacity, Workers workers, Maintenance maintenance) {
    this.maintenance = maintenance;
    this.workers = workers;
    this.capacity = capacity;
    this.tickets = tickets;
  }

  @Override
  public List<SocketCommand<?>> commands() {
    return List.of(
        SocketCommand.of("queue.join", Join.class, Access.PLAYER, capacity.forNewGame(this::join))
            .limitedTo(Offers.RATE),
        SocketCommand.of("queue.leave", SocketCommand.Empty.class, Access.PLAYER, this::leave));
  }

  @Override
  public List<BriefingPart> briefing() {
    return List.of(
        new BriefingPart(
            40, "select id from ticket where player_id = me", (client, rows) -> sendState(client)));
  }

  @Override
  public Map<String, MailHandler> mailHandlers() {
    return Map.of(Tickets.CHANGED.kind(), (client, body) -> sendState(client));
  }

  @Override
  public String playersQuery() {
    return "select player_id from ticket";
  }

  @Override
  public void withdrawAllOf(String playerId) {
    tickets.remove(playerId, Tickets.Left.OFFLINE);
  }

  private CompletableFuture<?> join(Client client, Join join) {
    maintenance.check();
    return okAfter(workers.run(() -> tickets.join(client.player(), join.terms())));
  }

  private CompletableFuture<?> leave(Client client, SocketCommand.Empty empty) {
    return okAfter(workers.run(() -> tickets.remove(client.player().id(), Tickets.Left.LEFT)));
  }

  private CompletableFuture<?> sendState(Client client) {
    return workers.run(() -> tickets.state(client.player().id()).ifPresent(client::send));
  }
}
