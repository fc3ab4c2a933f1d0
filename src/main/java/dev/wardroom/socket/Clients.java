package dev.wardroom.socket;

import dev.wardroom.platform.concurrent.Subscriptions;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.Comparator;
import java.util.stream.Stream;

/** This node's open sockets. Thread-safe. */
@Singleton
public final class Clients {
  private final Subscriptions<String, Client> byPlayer = new Subscriptions<>();

  public Stream<Client> all() {
    return byPlayer.keys().stream().flatMap(this::of);
  }

  /** How long the oldest unfinished command or mail of any socket has waited. */
  public Duration longestWait() {
    return all()
        .map(client -> client.queue.longestWait())
        .max(Comparator.naturalOrder())
        .orElse(Duration.ZERO);
  }

  Stream<Client> of(String playerId) {
    return byPlayer.of(playerId).stream();
  }

  void add(Client client) {
    byPlayer.add(client.player().id(), client);
  }

  void remove(Client client) {
    byPlayer.remove(client.player().id(), client);
  }
}
