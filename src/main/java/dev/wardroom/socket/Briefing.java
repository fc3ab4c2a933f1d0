package dev.wardroom.socket;

import dev.wardroom.history.Matches;
import dev.wardroom.lobby.Challenges;
import dev.wardroom.lobby.Rematches;
import dev.wardroom.lobby.Tickets;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.Mail;
import dev.wardroom.platform.Workers;
import dev.wardroom.presence.Presence;
import dev.wardroom.room.Rooms;
import dev.wardroom.store.Seats;
import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;

/**
 * Tells a socket what its player needs to know: on arrival, and as mail comes. Runs in its lane.
 */
@Singleton
final class Briefing {

  private record Unfinished(List<String> games, List<Frame> offers) {}

  private final SessionWatch sessions;
  private final Presence presence;
  private final Seats seats;
  private final Rooms rooms;
  private final Matches matches;
  private final Challenges challenges;
  private final Rematches rematches;
  private final Tickets tickets;
  private final Workers workers;

  Briefing(
      SessionWatch sessions,
      Presence presence,
      Seats seats,
      Rooms rooms,
      Matches matches,
      Challenges challenges,
      Rematches rematches,
      Tickets tickets,
      Workers workers) {
    this.sessions = sessions;
    this.presence = presence;
    this.seats = seats;
    this.rooms = rooms;
    this.matches = matches;
    this.challenges = challenges;
    this.rematches = rematches;
    this.tickets = tickets;
    this.workers = workers;
  }

  CompletableFuture<?> greet(Client client) {
    String playerId = client.player().id();
    client.send(Frame.of("hello", Map.of("player", client.player())));
    return presence
        .arrive(playerId)
        .thenCompose(online -> catchUp(client))
        .thenCompose(told -> workers.call(() -> matches.takeMissed(playerId)))
        .thenAccept(
            missed -> {
              missed.forEach(
                  match -> client.send(Frame.of("match.missed", Map.of("match", match))));
              client.send(Frame.of("synced", Map.of()));
            });
  }

  CompletableFuture<?> deliver(Client client, Mail mail) {
    return switch (mail.kind()) {
      case FRAME -> {
        client.send(new Frame(mail.body()));
        yield CompletableFuture.completedFuture(null);
      }
      case FOLLOW -> follow(client, mail.body());
      case TICKET_CHANGED ->
          workers.run(() -> tickets.state(client.player().id()).ifPresent(client::send));
      case PLAYER_CHANGED, SESSION_ENDED -> sessions.check(client);
      case RESYNC -> catchUp(client);
    };
  }

  private CompletableFuture<?> catchUp(Client client) {
    // A logout between the upgrade and the mailbox's opening would otherwise go unnoticed.
    return sessions
        .check(client)
        .thenCompose(
            checked ->
                workers.call(() -> QuarkusTransaction.requiringNew().call(() -> read(client))))
        .thenCompose(
            found ->
                CompletableFuture.allOf(
                        found.games().stream()
                            .map(game -> follow(client, game))
                            .toArray(CompletableFuture[]::new))
                    .thenRun(() -> found.offers().forEach(client::send)));
  }

  private Unfinished read(Client client) {

    String playerId = client.player().id();
    List<Frame> offers = new ArrayList<>(challenges.open(playerId));
    offers.addAll(rematches.open(playerId));
    tickets.state(playerId).ifPresent(offers::add);
    return new Unfinished(seats.gamesOf(playerId), offers);
  }

  private CompletableFuture<?> follow(Client client, String game) {
    return client.track(game, () -> rooms.follow(game, client));
  }
}
