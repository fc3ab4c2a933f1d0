package dev.wardroom.cli;

import java.util.Locale;

/** Prints the arena's progress on standard error. Thread-safe. */
final class Progress {
  /** Redirected output gets a line every 10%, while a terminal redraws its line every 1%. */
  private static final int PERCENT_PER_LOG_LINE = 10;

  private final Terminal terminal;
  private final long games;
  private long played;
  private long shown;

  Progress(Terminal terminal, long games) {
    this.terminal = terminal;
    this.games = games;
  }

  synchronized void advance() {
    played++;
    long percent = played * 100 / games;
    int step = terminal.interactive() ? 1 : PERCENT_PER_LOG_LINE;
    if (percent / step > shown / step) {
      shown = percent;
      String end = terminal.interactive() && played < games ? "\r" : System.lineSeparator();
      terminal.err().printf(Locale.ROOT, "%3d%% of %,d games%s", percent, games, end).flush();
    }
  }
}
