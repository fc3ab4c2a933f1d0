package dev.wardroom.socket;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.wardroom.account.AccountMail;
import dev.wardroom.platform.Meters;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.cluster.Mailboxes;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import dev.wardroom.presence.Presence;
import dev.wardroom.socket.netty.CloseCode;
import dev.wardroom.socket.netty.Wire;
import io.quarkus.runtime.Startup;
import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** Takes each socket from its greeting, through its player's mail, to its clean-up. Thread-safe. */
@Singleton
@Startup
final class SocketLifecycle {
  /** Past this, refusing each frame is too much work, and the socket is closed. */
  private static final Rate FRAMES = new Rate("frames", 2500, Duration.ofSeconds(5), "frames");

  private static final int MAX_PER_PLAYER = 16;
  private static final int MAX_WAITING_TASKS = 2000;

  /** An open socket. It reads its player's mailbox. */
  final class Open implements Consumer<Mail> {
    final Client client;
    private boolean cleanedUp; // Used only in the lane.

    private Open(Client client) {
      this.client = client;
    }

    void startReading() {
      client.wire.startReading(
          new Inbox(client, router, limits, capacity)::receive,
          new RateLimits.TokenCache(client.frames)::trySpend);
    }

    @Override
    public void accept(Mail mail) {
      if (mail.kind().equals(AccountMail.SESSION_ENDED)
          && mail.body().equals(client.session().id())) {
        client.wire.close(CloseCode.SESSION_ENDED); // At once, and not behind its commands.
      } else if (client.lane.depth() > MAX_WAITING_TASKS) {
        client.wire.close(CloseCode.UNAVAILABLE);
      } else if (mail.equals(AccountMail.PLAYER_CHANGED)) {
        // The check starts now, as it may find a ban. Later commands wait for it, as it may find a
        // new name.
        CompletableFuture<?> checking = briefing.deliver(client, mail);
        runOrClose(() -> checking);
      } else {
        runOrClose(() -> cleanedUp ? completedFuture(null) : briefing.deliver(client, mail));
      }
    }

    void closed() {
      String playerId = client.player().id();
      limits.keep(playerId, client.frames);
      clients.remove(client);
      runOrClose(
          () -> {
            cleanedUp = true;
            mailboxes.unsubscribe(playerId, this);
            presence.depart(playerId);
            client.subscriptions.forEach(each -> each.feed().disconnect(client, each.key()));
            return completedFuture(null);
          });
    }

    /** A socket that could not be told everything is closed, and learns it all on reconnecting. */
    private void runOrClose(Supplier<CompletableFuture<?>> task) {
      Failures.unattended(
          client
              .lane
              .submit(() -> task.get().thenApply(done -> true))
              .whenComplete(
                  (done, failure) -> {
                    if (failure != null) {
                      if (!client.wire.isClosing() && Failures.explain(failure).isServersFault()) {
                        turnedAway.fire(new PlayerTurnedAway(client.player().id()));
                      }
                      client.wire.close(CloseCode.UNAVAILABLE);
                    }
                  }));
    }
  }

  private final Clients clients;
  private final Router router;
  private final Briefing briefing;
  private final RateLimits limits;
  private final Mailboxes mailboxes;
  private final Presence presence;
  private final Capacity capacity;
  private final Event<PlayerTurnedAway> turnedAway;

  SocketLifecycle(
      Clients clients,
      Router router,
      Briefing briefing,
      RateLimits limits,
      Mailboxes mailboxes,
      Presence presence,
      Capacity capacity,
      Event<PlayerTurnedAway> turnedAway) {
    this.turnedAway = turnedAway;
    this.capacity = capacity;
    this.presence = presence;
    this.mailboxes = mailboxes;
    this.limits = limits;
    this.briefing = briefing;
    this.router = router;
    this.clients = clients;
    Meters.gauge("players", "Players with a socket on this node", presence::countHere);
  }

  Open open(Wire wire, Admission.Pass pass) {
    String playerId = pass.session().player().id();
    Open open = new Open(new Client(wire, pass, framesOf(playerId)));
    clients.add(open.client);
    if (capacity.isDraining()) {
      wire.close(CloseCode.RESTART);
    }
    open.runOrClose(
        () -> {
          // Subscribes before anything is read, so that no change is missed. Mail waits behind the
          // greeting.
          mailboxes.subscribe(playerId, open);
          return briefing.greet(open.client);
        });
    // The newest sockets win: the old ones may be dead ones that a phone left behind.
    clients
        .of(playerId)
        .sorted(Comparator.comparingLong(each -> -each.openedAt))
        .skip(MAX_PER_PLAYER)
        .forEach(each -> each.wire.close(CloseCode.TOO_MANY_SOCKETS));
    return open;
  }

  /** Counted by player, so that a flooder gains nothing by reconnecting. */
  private RateLimits.Allowance framesOf(String playerId) {
    return clients
        .of(playerId)
        .findAny()
        .map(other -> other.frames)
        .orElseGet(() -> limits.of(FRAMES, playerId));
  }
}
