package dev.wardroom.socket;

import static java.util.Map.entry;

import dev.wardroom.bot.Level;
import dev.wardroom.lobby.LobbyFeed;
import dev.wardroom.lobby.challenge.Challenges;
import dev.wardroom.lobby.queue.Tickets;
import dev.wardroom.lobby.rematch.RematchRequests;
import dev.wardroom.lobby.rematch.Rematches;
import dev.wardroom.lobby.table.CpuGames;
import dev.wardroom.lobby.table.Tables;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Terms;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;

/** The commands by which players find each other. */
@Singleton
final class LobbyCommands {
  private static final Rate OFFERS =
      new Rate("offers", 60, Duration.ofMinutes(1), "challenges, tables, tickets and rematches");
  private static final Rate LOBBY_JOINS =
      new Rate("lobby-joins", 30, Duration.ofSeconds(30), "requests for the lobby");
  private final LobbyFeed feed;
  private final Challenges challenges;
  private final Rematches rematches;
  private final RematchRequests rematchRequests;
  private final Tables tables;
  private final CpuGames cpuGames;
  private final Tickets tickets;
  private final RateLimits limits;
  private final Capacity capacity;
  private final Workers workers;

  LobbyCommands(
      LobbyFeed feed,
      Challenges challenges,
      Rematches rematches,
      RematchRequests rematchRequests,
      Tables tables,
      CpuGames cpuGames,
      Tickets tickets,
      RateLimits limits,
      Capacity capacity,
      Workers workers) {
    this.capacity = capacity;
    this.feed = feed;
    this.challenges = challenges;
    this.rematches = rematches;
    this.rematchRequests = rematchRequests;
    this.tables = tables;
    this.cpuGames = cpuGames;
    this.tickets = tickets;
    this.limits = limits;
    this.workers = workers;
  }

  Map<String, Handler> handlers() {
    return Map.ofEntries(
        entry(
            "lobby.join",
            limited(LOBBY_JOINS, (client, fields) -> Handler.plainOk(feed.join(client)))),
        entry("lobby.leave", this::leave),
        entry(
            "challenge.create",
            offering(
                answering(
                    (client, fields) ->
                        Map.of(
                            "challenge",
                            challenges.create(
                                client.player(), fields.text("to"), fields.terms()))))),
        entry(
            "challenge.accept",
            capacity.forNewGame(
                answering(
                    (client, fields) ->
                        Map.of(
                            "game",
                            challenges.accept(client.player(), fields.text("challenge")))))),
        entry(
            "challenge.decline",
            doing((player, fields) -> challenges.decline(player, fields.text("challenge")))),
        entry(
            "challenge.cancel",
            doing((player, fields) -> challenges.cancel(player, fields.text("challenge")))),
        entry(
            "queue.join",
            offering(doing((player, fields) -> tickets.join(player, fields.terms())))),
        entry(
            "queue.leave",
            doing((player, fields) -> tickets.remove(player.id(), Tickets.Left.LEFT))),
        entry("game.open", offering(this::open)),
        entry("game.addBot", offering(this::addBot)),
        entry("game.rematch", offering(this::rematch)),
        entry(
            "game.declineRematch",
            doing((player, fields) -> rematches.decline(player, fields.text("game")))));
  }

  private CompletableFuture<?> leave(Client client, Fields fields) {
    feed.leave(client);
    return CompletableFuture.completedFuture(Handler.NOTHING);
  }

  private CompletableFuture<?> rematch(Client client, Fields fields) {
    return rematchRequests
        .ask(client.player(), fields.text("game"))
        .thenApply(next -> next.map(game -> Map.of("game", game)).orElse(Map.of()));
  }

  private CompletableFuture<?> open(Client client, Fields fields) {
    Terms terms = fields.terms();
    boolean unlisted = fields.flag("private");
    Optional<Level> level = fields.optionalChoice("level", Level.class);
    if (level.isPresent()) {
      return cpuGames
          .open(client.player(), terms, unlisted, level.get())
          .thenApply(game -> Map.of("game", game));
    }
    // Nested, because clients take a frame with a "code" for an error.
    return workers
        .call(() -> tables.open(client.player(), terms, unlisted, client.linkBase))
        .thenApply(invitation -> Map.of("game", invitation.game(), "invitation", invitation));
  }

  private CompletableFuture<?> addBot(Client client, Fields fields) {
    return Handler.plainOk(
        cpuGames.fill(fields.text("game"), fields.choice("level", Level.class), client));
  }

  /** Offers reach other people and leave rows behind, so they have a limit of their own. */
  private Handler offering(Handler handler) {
    return limited(OFFERS, capacity.forNewGame(handler));
  }

  private Handler limited(Rate rate, Handler handler) {
    return (client, fields) -> {
      limits.of(rate, client.player().id()).spend();
      return handler.handle(client, fields);
    };
  }

  private Handler answering(BiFunction<Client, Fields, Object> blocking) {
    return (client, fields) -> workers.call(() -> blocking.apply(client, fields));
  }

  private Handler doing(BiConsumer<Player, Fields> blocking) {
    return (client, fields) ->
        Handler.plainOk(workers.run(() -> blocking.accept(client.player(), fields)));
  }
}
