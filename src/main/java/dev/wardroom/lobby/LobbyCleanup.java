package dev.wardroom.lobby;

import dev.wardroom.lobby.challenge.Challenge;
import dev.wardroom.lobby.challenge.Challenges;
import dev.wardroom.lobby.queue.Tickets;
import dev.wardroom.lobby.rematch.Rematches;
import dev.wardroom.lobby.table.Tables;
import dev.wardroom.platform.concurrent.Scheduler;
import dev.wardroom.platform.database.ClockJumped;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.error.Failures;
import dev.wardroom.presence.Heartbeat;
import dev.wardroom.room.Rooms;
import dev.wardroom.rules.Command;
import io.quarkus.runtime.Startup;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Clears away offers that have expired, and the tickets, live offers and public tables of players
 * who have left.
 */
@Singleton
@Startup
final class LobbyCleanup {
  /** Long enough for a reload, or for a phone to change networks. */
  private static final Duration ABSENCE = Duration.ofSeconds(10);

  /** For a week after its game has ended, a repeated accept or rematch still finds that game. */
  static final String FORGET_CLOSED_OFFERS =
      """
      with old as (select now() - interval '7 days' as before),
      challenges as (
        delete from challenge using old where closed is not null and challenge.created_at < before
          and (game_id is null or (select ended_at from game where game.id = game_id) < before))
      delete from rematch using old where rematch.created_at < before
        and (select ended_at from game where id = next_game_id) < before""";

  private final Challenges challenges;
  private final Rematches rematches;
  private final Tickets tickets;
  private final Rooms rooms;
  private final Heartbeat heartbeat;
  private final Sql sql;
  private final DatabaseClock clock;
  private Map<String, Long> absentSince = Map.of();

  LobbyCleanup(
      Challenges challenges,
      Rematches rematches,
      Tables tables,
      Tickets tickets,
      Rooms rooms,
      Heartbeat heartbeat,
      Sql sql,
      DatabaseClock clock,
      Scheduler scheduler) {
    this.challenges = challenges;
    this.rematches = rematches;
    this.tickets = tickets;
    this.rooms = rooms;
    this.heartbeat = heartbeat;
    this.sql = sql;
    this.clock = clock;
    scheduler.every(
        Duration.ofSeconds(1),
        "janitor",
        () ->
            Scheduler.forEach(
                List.<Runnable>of(challenges::expire, rematches::expire, this::clearAbsentees),
                Runnable::run));
    scheduler.every(
        Duration.ofHours(1),
        "old-offers",
        () -> {
          tables.forgetOldCodes();
          sql.update(FORGET_CLOSED_OFFERS);
        });
  }

  /**
   * A node that has yet to follow a jump back would find every offer expired, which is why expiry
   * also asks the database's own clock.
   */
  void followJump(@Observes @Priority(ClockJumped.OFFERS) ClockJumped jump) {
    jump.shift("challenge", "closed is null", "created_at", "expires_at");
    jump.shift("rematch", "next_game_id is null", "created_at", "expires_at");
    jump.shift("ticket", "true", "created_at");
    jump.shift("invitation", "true", "created_at");
  }

  private void clearAbsentees() {
    long now = System.nanoTime();
    Instant soon = clock.now().plus(Challenge.LIVE_LIFE);
    Map<String, Long> absent = new HashMap<>();
    sql.strings(
            """
        (select player_id from ticket
             union select from_id from challenge where closed is null and expires_at < ?
             union select from_id from rematch where next_game_id is null and expires_at < ?
         union select host_id from game where ended_at is null and visitor_id is null and not unlisted)
        except select player_id from online""",
            soon,
            soon)
        .forEach(player -> absent.put(player, absentSince.getOrDefault(player, now)));
    absentSince = absent;
    if (heartbeat.steadyFor().compareTo(ABSENCE) > 0) {
      Scheduler.forEach(
          absent.entrySet(),
          since -> {
            if (now - since.getValue() >= ABSENCE.toNanos()) {
              clear(since.getKey());
            }
          });
    }
  }

  private void clear(String player) {
    challenges.cancelLiveOnes(player);
    rematches.cancelLiveOnes(player);
    tickets.remove(player, Tickets.Left.OFFLINE);
    sql.strings(
            "select id from game where ended_at is null and visitor_id is null and not unlisted and host_id = ?",
            player)
        .forEach(
            table -> Failures.unattended(rooms.execute(table, new Command.CloseTable(), null)));
  }
}
