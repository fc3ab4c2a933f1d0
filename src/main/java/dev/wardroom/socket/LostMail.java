package dev.wardroom.socket;

import dev.wardroom.account.AccountMail;
import dev.wardroom.account.session.Authenticator;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.store.Seats;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A node can die between a commit and its hint. This finds the new games, logouts and bans that
 * went untold.
 */
@Singleton
@Startup
final class LostMail {
  private record Unfollowed(Clients.Open socket, String game) {}

  private final Clients clients;
  private final Authenticator authenticator;
  private final Seats seats;
  private Set<Unfollowed> suspects = Set.of();

  LostMail(Clients clients, Authenticator authenticator, Seats seats, Scheduler scheduler) {
    this.clients = clients;
    this.authenticator = authenticator;
    this.seats = seats;
    scheduler.every(Duration.ofSeconds(3), "lost-mail", this::makeUp);
  }

  private void makeUp() {
    List<Clients.Open> sockets = clients.all().toList();
    if (sockets.isEmpty()) {
      return;
    }
    Set<String> doubtful =
        authenticator.doubtful(sockets.stream().map(open -> open.client.session()).toList());
    Map<String, List<String>> games =
        seats.gamesAmong(sockets.stream().map(open -> open.client.player().id()).toList());
    Set<Unfollowed> unfollowed = new HashSet<>();
    for (Clients.Open open : sockets) {
      if (doubtful.contains(open.client.session().id())) {
        open.accept(AccountMail.PLAYER_CHANGED);
      }
      games.getOrDefault(open.client.player().id(), List.of()).stream()
          .filter(game -> !open.client.games.contains(game))
          .forEach(game -> unfollowed.add(new Unfollowed(open, game)));
    }
    // Twice running, because a game may have begun or ended while the rows were being read.
    unfollowed.stream()
        .filter(suspects::contains)
        .forEach(each -> each.socket().accept(new Mail("FOLLOW", each.game())));
    suspects = unfollowed;
  }
}
