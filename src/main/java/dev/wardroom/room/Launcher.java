package dev.wardroom.room;

import dev.wardroom.bot.Level;
import dev.wardroom.history.PlayerHistory;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.cluster.Mailboxes;
import dev.wardroom.platform.database.AfterCommit;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Secret;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Status;
import dev.wardroom.rules.Terms;
import dev.wardroom.store.GameStore;
import dev.wardroom.store.GamesStarted;
import dev.wardroom.store.Score;
import dev.wardroom.store.StoredGame;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.List;

/**
 * Makes new games in the caller's transaction, and has their players' sockets follow them. The
 * caller has locked the players.
 */
@Singleton
public final class Launcher {
  private final GameStore store;
  private final Rooms rooms;
  private final AfterCommit afterCommit;
  private final PlayerHistory history;
  private final Mailboxes mailboxes;
  private final DatabaseClock clock;

  Launcher(
      GameStore store,
      Rooms rooms,
      AfterCommit afterCommit,
      PlayerHistory history,
      Mailboxes mailboxes,
      DatabaseClock clock) {
    this.rooms = rooms;
    this.afterCommit = afterCommit;
    this.store = store;
    this.history = history;
    this.mailboxes = mailboxes;
    this.clock = clock;
  }

  /** Returns the id of a game that starts with these commands, or throws the refusal. */
  public String launch(Terms terms, boolean unlisted, List<Command> seating) {
    StoredGame first = draft(terms, unlisted, Seat.of(Ids.RANDOM.nextInt(2)), Score.NONE, seating);
    launch(List.of(first));
    return first.game().id();
  }

  /** A rematch, not stored yet: the terms and seats stay, and the other player fires first. */
  public StoredGame draftRematch(StoredGame finished, List<Command> seating) {
    Setup setup = finished.game().setup();
    Score score = finished.score().after(finished.game().ending().orElseThrow().winner());
    return draft(setup.terms(), setup.unlisted(), setup.firstMover().other(), score, seating);
  }

  /** Stores the games, or throws the refusal. */
  public void launch(List<StoredGame> drafts) {
    afterCommit.run(() -> drafts.forEach(rooms::adopt));
    store.create(drafts);
    drafts.stream()
        .map(StoredGame::game)
        .filter(game -> game.status() == Status.WAITING)
        .forEach(this::summonPlayers);
  }

  /** The command that seats the CPU opposite the host. It reads the database. */
  public Command seatCpu(Player host, Recruit recruit) {
    Level level = recruit.level();
    List<Fleet> memory = history.lastFleets(host.id(), recruit.ruleset(), level.memory());
    CpuSeat cpu = new CpuSeat(level.id(), level.version(), recruit.seed(), memory);
    return new Command.SeatCpu(
        host.id(), level.player(), cpu, recruit.fleet(), Secret.draw(Ids.RANDOM));
  }

  private StoredGame draft(
      Terms terms, boolean unlisted, Seat firstMover, Score score, List<Command> seating) {
    long now = clock.millis();
    Game game = Game.of(new Setup(Ids.next(), terms, unlisted, firstMover, now));
    for (Command command : seating) {
      game = game.apply(game.decide(command, now).orThrow(Problem::of));
    }
    return StoredGame.first(game, score);
  }

  void started(@Observes @Priority(Integer.MAX_VALUE) GamesStarted event) {
    event.games().forEach(this::summonPlayers);
  }

  private void summonPlayers(Game game) {
    game.people()
        .forEach(player -> mailboxes.sendOnCommit(player.id(), new Mail("FOLLOW", game.id())));
  }
}
