package dev.wardroom.cli;

import dev.wardroom.bot.Cpu;
import dev.wardroom.rules.CpuSeat;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Views;
import dev.wardroom.verify.Audit;
import dev.wardroom.verify.ClaimedMatch;
import dev.wardroom.verify.Discrepancy;
import dev.wardroom.verify.RecordSource;
import dev.wardroom.verify.Unreadable;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** {@code verify}: checks that a finished match was played fairly. */
@CommandLine.Command(
    name = "verify",
    description = "Check a match record: its commitments, every result, and every move of the CPU.",
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:The record is sound.",
      "1:Something in it is wrong.",
      "2:It could not be read or fully checked, or the command line is wrong."
    })
final class VerifyCommand implements Callable<Integer> {
  private static final int SOUND = 0;
  private static final int WRONG = 1;
  private static final int UNCHECKED = 2;

  @CommandLine.Parameters(
      paramLabel = "RECORD",
      description = "A file, - for standard input, or the URL of a match or of its page.")
  String source = "";

  private final Terminal terminal;

  VerifyCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    try {
      ClaimedMatch match = RecordSource.read(source, terminal.in());
      for (String kind : match.unknownKinds()) {
        print(terminal.err(), "Skipping events of the unknown kind " + Refusal.quote(kind) + ".");
      }
      return report(match, Audit.replay(match));
    } catch (Discrepancy wrong) {
      print(terminal.out(), "FAILED at " + wrong.getMessage());
      return WRONG;
    } catch (Unreadable unreadable) {
      String name = source.equals("-") ? "standard input" : source;
      print(terminal.err(), "Cannot verify " + name + ": " + unreadable.getMessage());
      return UNCHECKED;
    }
  }

  private int report(ClaimedMatch match, Game game) {
    for (Seat seat : Seat.BOTH) {
      if (game.isCpu(seat) && !Cpu.knows(Views.cpu(game, seat))) {
        CpuSeat cpu = Views.cpu(game, seat);
        throw new Unreadable(
            ("the commitments and results hold, but this build cannot replay version %s of level"
                    + " %s. Use the release that the server ran")
                .formatted(cpu.version(), cpu.level()));
      }
    }
    PrintWriter out = terminal.out();
    print(
        out, "OK: match %s, %s: %s.".formatted(match.id(), match.ruleset().id(), match.verdict()));
    for (int index = 0; index < game.players().size(); index++) {
      Seat seat = Seat.of(index);
      int shots = game.shotsBy(seat);
      print(
          out,
          "Seat %s, %s: %s %s checked%s."
              .formatted(
                  index,
                  game.player(seat).name(),
                  shots,
                  shots == 1 ? "shot" : "shots",
                  game.isCpu(seat) ? replayed(Views.cpu(game, seat)) : ""));
    }
    print(out, "This holds if these are the commitments that were shown during play:");
    for (ClaimedMatch.Entry entry : match.entries()) {
      if (entry instanceof ClaimedMatch.Seated seated && seated.cpu() != null) {
        print(out, "  seat " + seated.seat().index() + " seed   " + seated.cpu().commitment());
      } else if (entry instanceof ClaimedMatch.Placed placed) {
        print(out, "  seat " + placed.seat().index() + " fleet  " + placed.commitment());
      }
    }
    return SOUND;
  }

  private static String replayed(CpuSeat cpu) {
    return " and replayed from the seed (%s, version %s, fleets remembered: %s)"
        .formatted(cpu.level(), cpu.version(), cpu.memory().size());
  }

  /** Names come from the record, and must not be able to steer the terminal or fake a line. */
  private static void print(PrintWriter to, String line) {
    to.println(line.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?"));
  }
}
