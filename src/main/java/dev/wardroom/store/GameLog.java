package dev.wardroom.store;

import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.EndReason;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Hint;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Setup;
import dev.wardroom.rules.Shot;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The append-only binary encoding of a game's events. An event is a tag, the milliseconds since the
 * previous event, and the facts that the rules cannot derive. A volley starts with its cells
 * instead of a tag, so a shot takes about 3 bytes.
 *
 * <p>The tags version the format. A released tag never changes its meaning, a changed layout gets a
 * new tag, and a new tag is read one release before it is written.
 */
public final class GameLog {
  // Tags use the byte values that no cell does, which are 100 to 127 and 228 to 255.
  private static final int SEATED = 100;
  private static final int CPU_SEATED = 101;
  private static final int PLACED = 102;
  private static final int HINTED = 103;
  private static final int ENDED = 104;

  // Values are stored as their index in these lists, so add new ones only at the end.
  private static final List<Player.Kind> KINDS =
      List.of(Player.Kind.GUEST, Player.Kind.ACCOUNT, Player.Kind.BOT, Player.Kind.CPU);
  private static final List<Hint> HINTS = List.of(Hint.HEATMAP, Hint.PEEK);
  private static final List<EndReason> REASONS =
      List.of(EndReason.SUNK, EndReason.RESIGNED, EndReason.TIMEOUT, EndReason.ABORTED);
  private static final int NOBODY = 2;

  private GameLog() {}

  /**
   * Returns the bytes to append. {@code previousAt} is the time of the previous event, or of the
   * game's creation.
   */
  public static byte[] encode(long previousAt, List<Event> events) {
    LogWriter out = new LogWriter();
    long time = previousAt;
    for (Event event : events) {
      write(out, event, event.at() - time);
      time = event.at();
    }
    return out.toBytes();
  }

  /**
   * Replays a log.
   *
   * @throws IllegalArgumentException if it is damaged, or has a tag from a later release
   */
  public static Game decode(Setup setup, byte[] log) {
    return replay(Game.of(setup), log);
  }

  /** Like {@link #decode}, for the bytes that follow those of {@code from}. */
  public static Game replay(Game from, byte[] log) {
    LogReader in = new LogReader(log);
    Game game = from;
    try {
      while (in.hasMore()) {
        game = game.apply(read(in, game));
      }
    } catch (RuntimeException e) {
      throw new IllegalArgumentException(
          "the log of game " + from.id() + " is unreadable at byte " + in.position(), e);
    }
    return game;
  }

  private static void write(LogWriter out, Event event, long elapsed) {
    if (event instanceof Event.Fired fired) {
      fired.shots().forEach(shot -> out.cell(shot.cell(), shot.mode() == Shot.Mode.TARGETING));
      out.number(elapsed);
      return;
    }
    out.octet(tag(event));
    out.number(elapsed);
    if (event instanceof Event.Seated seated) {
      out.text(seated.player().id());
      out.text(seated.player().name());
      out.octet(KINDS.indexOf(seated.player().kind()));
      Optional.ofNullable(seated.cpu()).ifPresent(cpu -> writeCpu(out, cpu));
    } else if (event instanceof Event.Placed placed) {
      out.octet(placed.seat().index());
      out.fleet(placed.fleet());
      out.secret(placed.salt());
    } else if (event instanceof Event.Hinted hinted) {
      out.octet(hinted.seat().index());
      out.octet(HINTS.indexOf(hinted.hint()));
    } else if (event instanceof Event.Ended ended) {
      out.octet(ended.winner() == null ? NOBODY : ended.winner().index());
      out.octet(REASONS.indexOf(ended.reason()));
    }
  }

  private static int tag(Event event) {

    if (event instanceof Event.Seated seated) {
      return seated.cpu() == null ? SEATED : CPU_SEATED;
    }
    if (event instanceof Event.Placed) {
      return PLACED;
    }
    if (event instanceof Event.Hinted) {
      return HINTED;
    }
    if (event instanceof Event.Ended) {
      return ENDED;
    }
    throw new IllegalArgumentException("no tag for " + event.getClass().getSimpleName());
  }

  private static void writeCpu(LogWriter out, CpuSeat cpu) {
    out.text(cpu.level());
    out.number(cpu.version());
    out.secret(cpu.seed());
    out.octet(cpu.memory().size());
    cpu.memory().forEach(out::fleet);
  }

  private static Event read(LogReader in, Game game) {
    if (in.isAtCell()) {
      return readVolley(in, game);
    }
    int tag = in.octet();
    long at = game.lastEventAt() + in.number();
    return switch (tag) {
      case SEATED, CPU_SEATED ->
          new Event.Seated(
              at,
              Seat.of(game.players().size()),
              new Player(in.text(), in.text(), KINDS.get(in.octet())),
              tag == CPU_SEATED ? readCpu(in, game.ruleset()) : null);
      case PLACED ->
          new Event.Placed(at, Seat.of(in.octet()), in.fleet(game.ruleset()), in.secret());

      case HINTED -> new Event.Hinted(at, Seat.of(in.octet()), HINTS.get(in.octet()));
      case ENDED -> {
        int winner = in.octet();
        yield new Event.Ended(
            at, winner == NOBODY ? null : Seat.of(winner), REASONS.get(in.octet()));
      }
      default -> throw new IllegalArgumentException("unknown tag " + tag);
    };
  }

  private static CpuSeat readCpu(LogReader in, Ruleset ruleset) {
    return new CpuSeat(
        in.text(),
        Math.toIntExact(in.number()),
        in.secret(),
        Stream.generate(() -> in.fleet(ruleset)).limit(in.octet()).toList());
  }

  private static Event readVolley(LogReader in, Game game) {
    List<Cell> cells = new ArrayList<>();
    CellSet targeting = CellSet.EMPTY;
    for (int left = game.next().orElseThrow().shots(); left > 0; left--) {
      LogReader.FlaggedCell shot = in.cell();
      cells.add(shot.cell());
      targeting = shot.flag() ? targeting.with(shot.cell()) : targeting;
    }
    return game.volley(game.lastEventAt() + in.number(), cells, targeting);
  }
}
