package dev.wardroom.socket;

import dev.wardroom.account.AccountMail;
import dev.wardroom.chat.Chat;
import dev.wardroom.lobby.LobbyFeed;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.cluster.Mailboxes;
import dev.wardroom.platform.concurrent.Subscriptions;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.presence.Presence;
import dev.wardroom.room.Rooms;
import dev.wardroom.store.ClockHolds;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** This node's sockets, from opening to closing. Thread-safe. */
@Singleton
@Startup
final class Clients {
  /** Past this, refusing each frame is too much work, and the socket is closed. */
  private static final Rate FRAMES = new Rate("frames", 2500, Duration.ofSeconds(5), "frames");

  private static final int MAX_PER_PLAYER = 16;

  private static final int MAX_WAITING_TASKS = 2000;

  /** An open socket. It reads its player's mailbox. */
  final class Open implements Consumer<Mail> {
    final Client client;
    final FrameGate gate;
    final FrameGate.Target target;
    private final long openedAt = System.nanoTime();
    private boolean left; // Used only in the lane.

    private Open(Client client, FrameGate gate) {
      this.client = client;
      this.gate = gate;
      this.target =
          new FrameGate.Target(
              client.wire,
              new Inbox(client, router, limits, capacity, holds),
              new RateLimits.TokenCache(framesOf(client.player().id())));
    }

    @Override
    public void accept(Mail mail) {
      if (mail.kind().equals(AccountMail.SESSION_ENDED)
          && mail.body().equals(client.session().id())) {
        client.wire.close(Closure.SESSION_ENDED); // At once, and not behind its commands.
      } else if (client.lane.depth() > MAX_WAITING_TASKS) {
        client.wire.close(Closure.UNAVAILABLE);
      } else if (mail.equals(AccountMail.PLAYER_CHANGED)) {
        // It may be a ban, so it starts now. Later commands wait for it, as it may be a new name.
        CompletableFuture<?> checking = briefing.deliver(client, mail);
        brief(() -> checking);
      } else {
        brief(
            () -> left ? CompletableFuture.completedFuture(null) : briefing.deliver(client, mail));
      }
    }

    /** A socket that could not be told everything is closed, and learns it all on reconnecting. */
    private void brief(Supplier<CompletableFuture<?>> task) {
      Failures.unattended(
          client
              .lane
              .submit(() -> task.get().thenApply(done -> true))
              .whenComplete(
                  (done, failure) -> {
                    if (failure != null) {
                      if (!client.wire.isClosing() && Failures.explain(failure).isServersFault()) {
                        holds.holdAllGames(client.player().id());
                      }
                      client.wire.close(Closure.UNAVAILABLE);
                    }
                  }));
    }
  }

  private final Subscriptions<String, Open> byPlayer = new Subscriptions<>();

  private final Router router;
  private final Briefing briefing;
  private final RateLimits limits;
  private final Mailboxes mailboxes;
  private final Presence presence;
  private final Rooms rooms;
  private final LobbyFeed lobby;
  private final Chat chat;
  private final Capacity capacity;
  private final ClockHolds holds;
  private volatile boolean draining;

  Clients(
      Router router,
      Briefing briefing,
      RateLimits limits,
      Mailboxes mailboxes,
      Presence presence,
      Rooms rooms,
      LobbyFeed lobby,
      Chat chat,
      Capacity capacity,
      ClockHolds holds) {
    this.holds = holds;
    this.capacity = capacity;
    this.router = router;
    this.briefing = briefing;
    this.limits = limits;
    this.mailboxes = mailboxes;
    this.presence = presence;
    this.rooms = rooms;
    this.lobby = lobby;
    this.chat = chat;
    Meters.gauge("players", "Players with a socket on this node", presence::countHere);
  }

  /** Throws the refusal if the node, or the address, has all the sockets that it may. */
  void checkSpace(String address) {
    if (draining) {
      throw Problem.retryAfter(ErrorCode.TRY_AGAIN, Closure.RESTART.reason, Duration.ofSeconds(1));
    }
    capacity.checkSpaceForSocket(address);
  }

  /** By player, so that a flooder gains nothing by coming straight back. */
  private RateLimits.Allowance framesOf(String playerId) {
    return byPlayer.of(playerId).stream()
        .findAny()
        .map(other -> other.target.frames().allowance)
        .orElseGet(() -> limits.of(FRAMES, playerId));
  }

  Open open(Client client, FrameGate gate) {
    Open open = new Open(client, gate);

    String playerId = client.player().id();
    byPlayer.add(playerId, open);

    if (draining) {
      client.wire.close(Closure.RESTART);
    }
    open.brief(
        () -> {
          // Before anything is read, so that no news falls between. Mail waits behind the greeting.
          mailboxes.subscribe(playerId, open);
          return briefing.greet(client);
        });
    // The newest sockets win: the old ones may be dead ones that a phone left behind.
    byPlayer.of(playerId).stream()
        .sorted(Comparator.comparingLong(each -> -each.openedAt))
        .skip(MAX_PER_PLAYER)
        .forEach(each -> each.client.wire.close(Closure.TOO_MANY_SOCKETS));
    return open;
  }

  void closed(Open open) {
    Client client = open.client;
    String playerId = client.player().id();
    limits.keep(playerId, open.target.frames().allowance);
    byPlayer.remove(playerId, open);

    open.brief(
        () -> {
          open.left = true;
          mailboxes.unsubscribe(playerId, open);
          presence.depart(playerId);
          lobby.leave(client);
          client.games.forEach(game -> rooms.drop(game, client));
          client.channels.values().forEach(channel -> chat.leave(channel, client));
          return CompletableFuture.completedFuture(null);
        });
  }

  void refuseMore() {
    draining = true;
  }

  Stream<Open> all() {
    return byPlayer.keys().stream().flatMap(player -> byPlayer.of(player).stream());
  }
}
