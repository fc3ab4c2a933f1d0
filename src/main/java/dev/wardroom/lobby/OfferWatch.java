package dev.wardroom.lobby;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import dev.wardroom.lobby.rematch.Rematch;
import dev.wardroom.platform.cluster.Bus;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.cluster.Mailboxes;
import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.database.AfterCommit;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import io.quarkus.runtime.Startup;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * Makes up for offers whose announcement was lost, as when a node dies right after the commit.
 * Every node hears of every offer; one that it finds only in the database is told again.
 * Thread-safe.
 */
@Singleton
@Startup
public final class OfferWatch {
  private static final String TOPIC = "OFFER";
  private static final Duration LOOK_EVERY = Duration.ofSeconds(2);
  private static final Duration LOOK_BACK = Duration.ofSeconds(30);

  private record Offer(String id, List<String> players) {}

  private final Cache<String, Boolean> heard =
      Caffeine.newBuilder().expireAfterWrite(LOOK_BACK.multipliedBy(2)).build();
  private final Bus bus;
  private final Sql sql;
  private final AfterCommit afterCommit;
  private final Mailboxes mailboxes;
  private final DatabaseClock clock;
  private final long startedAt = System.nanoTime();
  private Set<Offer> suspects = Set.of();

  OfferWatch(
      Bus bus,
      Sql sql,
      AfterCommit afterCommit,
      Mailboxes mailboxes,
      DatabaseClock clock,
      Scheduler scheduler) {
    this.bus = bus;
    this.sql = sql;
    this.afterCommit = afterCommit;
    this.mailboxes = mailboxes;
    this.clock = clock;

    bus.subscribe(TOPIC, id -> heard.put(id, true));
    scheduler.every(LOOK_EVERY, "lost-offers", this::look);
  }

  /**
   * Call it after sending the offer's mail, in the same transaction. A game can have one offer of a
   * rematch after another.
   */
  public void announced(Rematch offer) {
    announced(offer.gameId + offer.expiresAt.toEpochMilli());
  }

  /** The same for a challenge. */
  public void announced(String id) {
    afterCommit.run(
        () -> {
          heard.put(id, true);
          bus.publish(TOPIC, id);
        });
  }

  private void look() {
    Instant since =
        clock.now().minusNanos(Math.min(System.nanoTime() - startedAt, LOOK_BACK.toNanos()));
    Set<Offer> unheard =
        sql
            .query(
                """
        select id, from_id, to_id from challenge where closed is null and created_at > ?
        union all select game_id || (extract(epoch from expires_at) * 1000)::bigint, from_id, to_id
        from rematch where next_game_id is null and created_at > ?""",
                row -> new Offer(row.getString(1), List.of(row.getString(2), row.getString(3))),
                since,
                since)
            .stream()
            .filter(offer -> heard.getIfPresent(offer.id()) == null)
            .collect(Collectors.toSet());
    // Twice running, because the news may still be on its way.
    for (Offer offer : unheard) {
      if (suspects.contains(offer)) {
        heard.put(offer.id(), true);
        offer.players().forEach(player -> mailboxes.sendHere(player, Mail.RESYNC));
      }
    }
    suspects = unheard;
  }
}
