package dev.wardroom.notice;

import static dev.wardroom.platform.jobs.Jobs.SPREAD;
import static io.quarkus.scheduler.Scheduled.ConcurrentExecution.SKIP;

import dev.wardroom.account.Players;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.jobs.Housekeeping;
import dev.wardroom.platform.jobs.Job;
import dev.wardroom.platform.jobs.Jobs;
import dev.wardroom.platform.jobs.Sweep;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Status;
import dev.wardroom.rules.Terms;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.StoredGame;
import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.scheduler.Scheduled;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.Optional;

/**
 * Tells the players of slow games that it is their turn, and that a deadline is near. It also calls
 * the host of a private table whose clock is held. It compares the games with what it last saw of
 * them, so a move does no work for it, and no crash or older node can make it miss a turn.
 */
@Singleton
final class TurnNotices {
  private static final String JOB = "turn-notices";
  private static final int BATCH = 100;

  /** The last quarter of a turn, but no more than its last 12 hours. */
  private static final String DEADLINE_IS_NEAR =
      "(not clock_held and deadline - least(turn_seconds / 4, 12 * 3600) * interval '1 s' <= now())";

  private static final String CHANGED =
      """
      select id from game left join noticed_turn seen on seen.game_id = game.id
      where ended_at is null and visitor_id is not null and (turn_seconds > %2$d or clock_held)
        and (seen.revision is distinct from game.revision or (not seen.reminded and %1$s))
        and not exists (select from set_aside_game where game_id = game.id)
      order by random() limit %3$d"""
          .formatted(DEADLINE_IS_NEAR, Terms.MAX_LIVE_TURN_SECONDS, BATCH);

  private record Seen(int turn, boolean reminded) {}

  private final Sql sql;
  private final GameRows games;
  private final Players players;
  private final Notices notices;
  private final DatabaseClock clock;
  private final Job job;

  TurnNotices(
      Sql sql, GameRows games, Players players, Notices notices, DatabaseClock clock, Jobs jobs) {
    this.sql = sql;
    this.games = games;
    this.players = players;
    this.notices = notices;
    this.clock = clock;
    this.job = jobs.scheduled(JOB);
  }

  @Scheduled(identity = JOB, every = "2s", executionMaxDelay = SPREAD, concurrentExecution = SKIP)
  @Housekeeping
  void sweep() {
    List<Game> changed = games.games(sql.strings(CHANGED));
    Sweep.forEach(changed, game -> QuarkusTransaction.requiringNew().run(() -> catchUp(game)));
    if (changed.size() == BATCH) {
      job.wake();
    }
  }

  /** The players' locks make this take turns with other nodes, and with the end of the game. */
  private void catchUp(Game found) {
    players.lock(found.peopleIds());
    StoredGame stored = games.load(found.id());
    Game game = stored.game();
    if (game.status() == Status.ENDED) {
      return;
    }
    int turn = Turn.numberIn(game);
    Optional<Seen> seen = seenOf(game).filter(earlier -> earlier.turn() == turn);
    boolean reminded = seen.filter(Seen::reminded).isPresent();
    boolean remind = !reminded && isDeadlineNear(stored);
    for (Seat seat : Seat.BOTH) {
      if (game.isCpu(seat)) {
        continue;
      }
      if (!Turn.awaits(game, seat)) {
        notices.withdraw(game.player(seat).id(), NewNotice.topicOf(game.id()));
      } else if (remind) {
        notices.add(call(stored, seat, Notice.DEADLINE_NEAR));
      } else if (seen.isEmpty() && isNews(game, seat)) {
        notices.add(call(stored, seat, "your-turn"));
      }
    }
    sql.update(
        """
        insert into noticed_turn values (?, ?, ?, ?) on conflict (game_id) do update
        set revision = excluded.revision, turn = excluded.turn, reminded = excluded.reminded""",
        game.id(),
        stored.revision(),
        turn,
        reminded || remind);
  }

  private Optional<Seen> seenOf(Game game) {
    return sql
        .query(
            "select turn, reminded from noticed_turn where game_id = ?",
            row -> new Seen(row.getInt(1), row.getBoolean(2)),
            game.id())
        .stream()
        .findAny();
  }

  private boolean isDeadlineNear(StoredGame stored) {
    return !sql.strings(
            "select id from game where id = ? and revision = ? and " + DEADLINE_IS_NEAR,
            stored.game().id(),
            stored.revision())
        .isEmpty();
  }

  /** The CPU answers at once, and whoever sent a challenge has been told that it was accepted. */
  private boolean isNews(Game game, Seat seat) {
    return !game.againstCpu()
        && (game.status() != Status.PLACING
            || notices.kindOn(game.player(seat).id(), NewNotice.topicOf(game.id())).isEmpty());
  }

  private NewNotice call(StoredGame stored, Seat seat, String kind) {
    Game game = stored.game();
    NewNotice notice =
        NewNotice.onGame(game.id(), game.player(seat).id(), kind)
            .with(Turn.DETAIL, Turn.numberIn(game))
            .worthSendingFor(Duration.ofMillis(Math.max(0, stored.deadline() - clock.millis())));
    NewNotice timed = stored.clockHeld() ? notice : notice.with("deadline", stored.deadline());
    return game.cpuLevel()
        .map(level -> timed.with("level", level))
        .orElseGet(() -> timed.about(game.player(seat.other()).id()));
  }

  @Scheduled(
      identity = "old-noticed-turns",
      every = "1h",
      delayed = "1h",
      concurrentExecution = SKIP)
  @Housekeeping
  void forgetFinishedGames() {
    sql.update(
        "delete from noticed_turn where not exists (select from game where id = game_id and ended_at is null)");
  }
}
