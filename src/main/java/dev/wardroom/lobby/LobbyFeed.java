package dev.wardroom.lobby;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.Recipient;
import dev.wardroom.platform.concurrent.Cork;
import dev.wardroom.platform.concurrent.Scheduler;
import jakarta.inject.Singleton;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import org.jspecify.annotations.Nullable;

/**
 * Keeps this node's clients' lobbies up to date. Each update is encoded once and has a size limit,
 * so a client's share does not grow with the crowd. Thread-safe: one job does all the work.
 */
@Singleton
public final class LobbyFeed {
  private static final Duration UPDATE_EVERY = Duration.ofMillis(500);

  /** An update takes no more changes once it has this many bytes of them. */
  private static final int UPDATE_BYTES = 1200;

  private record Arrival(Recipient recipient, CompletableFuture<@Nullable Void> welcomed) {}

  private final Roster<Listings.PlayerEntry> players =
      new Roster<>(100, entry -> entry.player().id());
  private final Roster<Listings.TableEntry> tables = new Roster<>(50, Listings.TableEntry::game);
  private final Roster<Listings.GameEntry> games = new Roster<>(20, Listings.GameEntry::game);
  private final Map<String, Roster<?>> rosters =
      new TreeMap<>(Map.of("players", players, "tables", tables, "games", games));
  private final Set<Recipient> members = ConcurrentHashMap.newKeySet();
  private final BlockingQueue<Arrival> arrivals = new LinkedBlockingQueue<>();
  private final Listings listings;
  private final Scheduler.Job job;
  private int online;
  private boolean onlineUntold;
  private long lastUpdate = System.nanoTime();

  LobbyFeed(Listings listings, Scheduler scheduler) {
    this.listings = listings;
    this.job = scheduler.every(UPDATE_EVERY, "lobby", this::run);
  }

  /** Sends a state that was read after this call, and updates from then on. */
  public CompletableFuture<?> join(Recipient recipient) {
    Arrival arrival = new Arrival(recipient, new CompletableFuture<>());
    arrivals.add(arrival);
    job.wake();
    return arrival.welcomed();
  }

  public void leave(Recipient recipient) {
    members.remove(recipient);
  }

  private void run() {
    List<Arrival> arrived = new ArrayList<>();
    arrivals.drainTo(arrived);
    if (arrived.isEmpty() && members.isEmpty()) {
      return;
    }
    try {
      refresh();
    } catch (RuntimeException e) {
      arrived.forEach(arrival -> arrival.welcomed().completeExceptionally(e));
      throw e;
    }
    if (System.nanoTime() - lastUpdate >= UPDATE_EVERY.toNanos()) {
      lastUpdate = System.nanoTime();
      nextUpdate()
          .ifPresent(update -> Cork.around(() -> members.forEach(member -> member.send(update))));
    }
    if (!arrived.isEmpty()) {
      welcome(arrived);
    }
  }

  private void refresh() {
    if (members.isEmpty()) {
      rosters.values().forEach(Roster::forgetChanges);
    }
    int counted = listings.online();
    onlineUntold |= counted != online;
    online = counted;
    players.refresh(listings::players);
    tables.refresh(listings::tables);
    games.refresh(listings::games);
    if (members.isEmpty()) {
      rosters.values().forEach(Roster::forgetChanges);
      onlineUntold = false;
    }
  }

  private void welcome(List<Arrival> arrived) {
    Map<String, Object> body = new LinkedHashMap<>(Map.of("online", online));
    rosters.forEach((name, roster) -> body.put(name, roster.entries()));
    Frame state = Frame.of("lobby.state", body);
    for (Arrival arrival : arrived) {
      arrival.recipient().send(state);
      members.add(arrival.recipient());
      arrival.welcomed().complete(null);
    }
  }

  /** Takes changes from the lists in turn, so that a busy one starves no other. */
  private Optional<Frame> nextUpdate() {
    ObjectNode body = Json.mapper().createObjectNode().put("online", online);
    rosters.keySet().forEach(body::putArray);
    rosters.keySet().forEach(body.putObject("removed")::putArray);
    int bytes = 0;
    for (int before = -1; before < bytes; ) {
      before = bytes;
      for (Map.Entry<String, Roster<?>> list : rosters.entrySet()) {
        bytes += bytes < UPDATE_BYTES ? addChange(body, list.getKey(), list.getValue()) : 0;
      }
    }
    boolean news = bytes > 0 || onlineUntold;
    onlineUntold = false;
    return news ? Optional.of(Frame.of("lobby.update", body)) : Optional.empty();
  }

  /** Returns how many bytes it added. */
  private static int addChange(ObjectNode body, String list, Roster<?> roster) {
    return roster
        .takeChange()
        .map(
            change -> {
              Object entry = change.entry();
              JsonNode value = Json.mapper().valueToTree(entry == null ? change.key() : entry);
              (entry == null ? body.withObjectProperty("removed") : body)
                  .withArrayProperty(list)
                  .add(value);
              return value.toString().getBytes(StandardCharsets.UTF_8).length + 1;
            })
        .orElse(0);
  }
}
