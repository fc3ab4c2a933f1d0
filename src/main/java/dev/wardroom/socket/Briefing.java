package dev.wardroom.socket;

import dev.wardroom.history.MatchSummary;
import dev.wardroom.history.Matches;
import dev.wardroom.lobby.challenge.Challenges;
import dev.wardroom.lobby.queue.Tickets;
import dev.wardroom.lobby.rematch.Rematches;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Presence;
import dev.wardroom.room.Rooms;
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

  /**
   * What a player has going on. Most have no more than a game, so the rest is read only if it is
   * there.
   */
  private record Affairs(List<String> games, boolean offers, boolean missedMatches) {}

  private final SessionWatch sessions;
  private final Presence presence;
  private final Sql sql;
  private final Rooms rooms;
  private final Matches matches;
  private final Challenges challenges;
  private final Rematches rematches;
  private final Tickets tickets;
  private final Workers workers;

  Briefing(
      SessionWatch sessions,
      Presence presence,
      Sql sql,
      Rooms rooms,
      Matches matches,
      Challenges challenges,
      Rematches rematches,
      Tickets tickets,
      Workers workers) {
    this.sessions = sessions;
    this.presence = presence;
    this.sql = sql;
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
        .thenCompose(
            affairs ->
                affairs.missedMatches()
                    ? workers.call(() -> matches.takeMissed(playerId))
                    : CompletableFuture.completedFuture(List.<MatchSummary>of()))
        .thenAccept(
            missed -> {
              missed.forEach(
                  match -> client.send(Frame.of("match.missed", Map.of("match", match))));
              client.send(Frame.of("synced", Map.of()));
            });
  }

  CompletableFuture<?> deliver(Client client, Mail mail) {
    return switch (mail.kind()) {
      case Mail.FRAME -> {
        client.send(Frame.ofJson(mail.body()));
        yield CompletableFuture.completedFuture(null);
      }
      case "FOLLOW" -> client.track(mail.body(), () -> rooms.follow(mail.body(), client));
      case "TICKET_CHANGED" ->
          workers.run(() -> tickets.state(client.player().id()).ifPresent(client::send));
      case "PLAYER_CHANGED", "SESSION_ENDED" -> sessions.check(client);
      default -> catchUp(client);
    };
  }

  private CompletableFuture<Affairs> catchUp(Client client) {
    String playerId = client.player().id();
    // A logout between the upgrade and the mailbox's opening would otherwise go unnoticed.
    return sessions
        .check(client)
        .thenCompose(checked -> workers.call(() -> affairsOf(playerId)))
        .thenCompose(
            affairs ->
                CompletableFuture.allOf(
                        affairs.games().stream()
                            .map(game -> client.track(game, () -> rooms.resume(game, client)))
                            .toArray(CompletableFuture[]::new))
                    .thenCompose(
                        told ->
                            affairs.offers()
                                ? workers.call(() -> offersOf(playerId))
                                : CompletableFuture.completedFuture(List.<Frame>of()))
                    .thenApply(
                        offers -> {
                          offers.forEach(client::send);
                          return affairs;
                        }));
  }

  /** One statement, because all of a dead node's players come back at once. */
  private Affairs affairsOf(String playerId) {
    return sql.query(
            """
        select array(select game_id from held_seat where player_id = me),
               exists (select from challenge where closed is null and from_id = me)
                 or exists (select from challenge where closed is null and to_id = me)
                 or exists (select from rematch where next_game_id is null and from_id = me)
                 or exists (select from rematch where next_game_id is null and to_id = me)
                 or exists (select from ticket where player_id = me),
               exists (select from match_seat where missed and player_id = me)
        from (select ?::text as me) player""",
            row ->
                new Affairs(
                    List.of((String[]) row.getArray(1).getArray()),
                    row.getBoolean(2),
                    row.getBoolean(3)),
            playerId)
        .get(0);
  }

  private List<Frame> offersOf(String playerId) {
    List<Frame> offers = new ArrayList<>(challenges.announcementsFor(playerId));
    offers.addAll(rematches.announcementsFor(playerId));
    tickets.state(playerId).ifPresent(offers::add);
    return offers;
  }
}
