package dev.wardroom.lobby.queue;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wardroom.account.PlayerBanned;
import dev.wardroom.account.PlayerDeleted;
import dev.wardroom.account.Players;
import dev.wardroom.block.Blocks;
import dev.wardroom.bot.Level;
import dev.wardroom.history.PlayerHistory;
import dev.wardroom.lobby.LobbyError;
import dev.wardroom.platform.Frame;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.cluster.Mailboxes;
import dev.wardroom.platform.database.ClockJumped;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.KnownValues;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rating.Rating;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Named;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Terms;
import dev.wardroom.store.GamesStarted;
import dev.wardroom.store.HeldClockStarted;
import dev.wardroom.store.Seats;
import jakarta.annotation.Priority;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.persistence.LockModeType;
import jakarta.transaction.Transactional;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Adds players to the queue and removes them. {@link Matchmaker} pairs them. */
@ApplicationScoped
@Transactional
public class Tickets {
  /** Makes a socket read its player's ticket again. */
  static final Mail CHANGED = new Mail("TICKET_CHANGED", "");

  /** Why a player is no longer in the queue. */
  public enum Left implements Named {
    LEFT,
    PAIRED,
    PLAYING,
    OFFLINE,
    /** The player can start no more games. */
    REFUSED
  }

  record State(long waitedMs, int others, Level level, @JsonUnwrapped Terms terms) {}

  private final Players players;
  private final Seats seats;
  private final Blocks blocks;
  private final PlayerHistory history;
  private final Mailboxes mailboxes;
  private final Sql sql;
  private final DatabaseClock clock;

  Tickets(
      Players players,
      Seats seats,
      Blocks blocks,
      PlayerHistory history,
      Mailboxes mailboxes,
      Sql sql,
      DatabaseClock clock) {
    this.players = players;
    this.seats = seats;
    this.blocks = blocks;
    this.history = history;
    this.mailboxes = mailboxes;
    this.sql = sql;
    this.clock = clock;
  }

  /** Joining again on the same terms keeps the wait so far. */
  void join(Player player, Terms asked) {
    Terms terms = new Terms(asked.ruleset(), asked.rated(), asked.secondsBetweenPeople());
    terms.admitting(List.of(player)).orThrow(Problem::of);
    players.lockForPlay(List.of(player.id()));
    seats.checkFree(player, terms.liveBetween(List.of(player)));
    checkNoCooldown(player);
    sql.update(
        "delete from ticket where player_id = ? and not " + KnownValues.RULESET, player.id());
    Optional<Ticket> held = Ticket.findByIdOptional(player.id(), LockModeType.PESSIMISTIC_WRITE);
    if (held.filter(ticket -> ticket.terms().equals(terms)).isEmpty()) {
      issue(held.orElseGet(Ticket::new), player, terms);
    }
    mailboxes.sendOnCommit(player.id(), CHANGED);
  }

  private void checkNoCooldown(Player player) {
    Instant now = clock.now();
    PlayerHistory.Walkouts left = history.walkouts(player.id(), now.minus(Cooldown.WINDOW));
    Cooldown cooldown = new Cooldown(left.abandoned(), left.dodged());
    Duration wait = cooldown.remaining(now);
    if (wait.isZero()) {
      return;
    }
    Problem refusal =
        cooldown.countsDodges()
            ? new Problem(
                LobbyError.QUEUE_COOLDOWN,
                "aborted-games",
                "You have aborted several rated pairings. You can queue again in {waitMs:minutes} min.",
                wait)
            : new Problem(
                LobbyError.QUEUE_COOLDOWN,
                "abandoned-games",
                "You have let the clock run out in several rated games. You can queue again in"
                    + " {waitMs:minutes} min.",
                wait);
    throw refusal.withRetryAfter(wait);
  }

  private void issue(Ticket ticket, Player player, Terms terms) {
    double rating =
        history
            .ratings(List.of(player.id()), terms.ruleset())
            .getOrDefault(player.id(), Rating.INITIAL)
            .value();
    String lastOpponent = history.lastOpponent(player.id()).orElse(null);
    ticket.playerId = player.id();
    ticket.id = Ids.next();
    ticket.ruleset = terms.ruleset();
    ticket.rated = terms.rated();
    ticket.turnSeconds = terms.secondsBetweenPeople();
    ticket.bot = !player.person();
    ticket.rating = rating;
    ticket.lastOpponentId = lastOpponent;
    ticket.createdAt = clock.now();
    ticket.persist();
  }

  /** Removes the player's ticket, if they have one. */
  void remove(String playerId, Left reason) {
    remove(List.of(playerId), reason);
  }

  void remove(List<String> playerIds, Left reason) {
    sql.strings("delete from ticket where player_id = any(?) returning player_id", playerIds)
        .forEach(
            player ->
                mailboxes.sendOnCommit(
                    player, Mail.of(Frame.of("queue.left", Map.of("reason", reason)))));
  }

  /** The frame that tells a player of their ticket, if they have one. */
  Optional<Frame> state(String playerId) {
    return Ticket.<Ticket>findByIdOptional(playerId)
        .map(
            ticket -> {
              int others =
                  sql.query(
                          """
              select count(*) from ticket
              where ruleset = ? and rated = ? and turn_seconds = ? and bot = ? and player_id <> ?
                and player_id <> all(?) and player_id in (select player_id from online)""",
                          row -> row.getInt(1),
                          ticket.ruleset.name(),
                          ticket.rated,
                          ticket.turnSeconds,
                          ticket.bot,
                          playerId,
                          blocks.across(List.of(playerId)).getOrDefault(playerId, Set.of()))
                      .get(0);
              long waited = Math.max(0, clock.millis() - ticket.createdAt.toEpochMilli());
              return Frame.of(
                  "queue.state",
                  new State(waited, others, CpuStrength.nearest(ticket.rating), ticket.terms()));
            });
  }

  public int count() {
    return sql.query("select count(*) from ticket", row -> row.getInt(1)).get(0);
  }

  void onClockJump(@Observes @Priority(ClockJumped.TICKETS) ClockJumped jump) {
    jump.shift("ticket", "true", "created_at");
  }

  void removeOnLiveGame(@Observes GamesStarted event) {
    remove(Game.peopleIn(event.games().stream().filter(Seats::isLive).toList()), Left.PLAYING);
  }

  void removeOnHeldClock(@Observes HeldClockStarted event) {
    if (Seats.isLive(event.game())) {
      remove(event.game().peopleIds(), Left.PLAYING);
    }
  }

  void removeOnBan(@Observes PlayerBanned banned) {
    remove(banned.playerId(), Left.REFUSED);
  }

  void erase(@Observes PlayerDeleted deleted) {
    remove(deleted.playerId(), Left.LEFT);
  }
}
