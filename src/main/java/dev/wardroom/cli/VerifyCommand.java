package dev.wardroom.cli;

import dev.wardroom.rules.Refusal;
import dev.wardroom.verify.ClaimedMatch;
import dev.wardroom.verify.DiscrepancyException;
import dev.wardroom.verify.RecordSource;
import dev.wardroom.verify.UnverifiableException;
import dev.wardroom.verify.VerificationReport;
import java.io.PrintWriter;
import java.util.concurrent.Callable;
import picocli.CommandLine;

/** The {@code verify} command, which checks that a finished match was played fairly. */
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
      VerificationReport.of(match).forEach(line -> print(terminal.out(), line));
      return SOUND;
    } catch (DiscrepancyException wrong) {
      print(terminal.out(), "FAILED at " + wrong.getMessage());
      return WRONG;
    } catch (UnverifiableException unreadable) {
      String name = source.equals("-") ? "standard input" : source;
      print(terminal.err(), "Cannot verify " + name + ": " + unreadable.getMessage());
      return UNCHECKED;
    }
  }

  /**
   * Masks control characters, so that a name in the record cannot control the terminal or fake a
   * line.
   */
  private static void print(PrintWriter to, String line) {
    to.println(line.replaceAll("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]", "?"));
  }
}
