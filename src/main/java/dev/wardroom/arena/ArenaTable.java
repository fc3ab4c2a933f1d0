package dev.wardroom.arena;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Formats a report as Markdown tables, padded so that they also line up in a terminal. */
public final class ArenaTable {
  private ArenaTable() {}

  public static String of(ArenaReport report) {
    StringBuilder text = new StringBuilder(caption(report.trial()) + "\n\n" + shooting(report));
    if (!report.headToHead().isEmpty()) {
      text.append(
              format(
                  "\nWins of the row against the column, in %,d games a pair\n\n",
                  report.trial().duels()))
          .append(duels(report.headToHead()));
    }
    ArenaReport.AnalysisTime analysis = report.analysis();
    if (analysis != null) {
      text.append(
          format(
              "\nAnalysing those %,d matches took %.1f ms each, and at worst %.1f ms\n",
              analysis.matches(), analysis.meanMillis(), analysis.worstMillis()));
    }
    return text.toString();
  }

  static String caption(Trial trial) {
    return format(
        "Shots to sink %,d %s fleets (placer %s, memory %d, seed %d)",
        trial.games(), trial.ruleset().id(), trial.placer().id(), trial.memory(), trial.seed());
  }

  private static String shooting(ArenaReport report) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("level", "mean", "std. error", "median", "CPU us/shot", "worst turn, ms"));
    for (ArenaReport.Shooting level : report.levels()) {
      rows.add(
          List.of(
              level.level(),
              format("%.2f", level.mean()),
              level.standardError() == null ? "" : format("%.2f", level.standardError()),
              format("%.1f", level.median()),
              format("%.1f", level.microsPerShot()),
              format("%.1f", level.worstTurnMillis())));
    }
    return align(rows);
  }

  private static String duels(List<ArenaReport.Duel> duels) {
    List<String> header = new ArrayList<>(List.of("level"));
    duels.stream().map(ArenaReport.Duel::opponent).distinct().forEach(header::add);
    Map<String, List<String>> byLevel = new LinkedHashMap<>();
    for (ArenaReport.Duel duel : duels) {
      List<String> row =
          byLevel.computeIfAbsent(
              duel.level(), level -> new ArrayList<>(Collections.nCopies(header.size(), "")));
      row.set(0, duel.level());
      row.set(header.indexOf(duel.opponent()), format("%.1f%%", 100 * duel.winRate()));
    }
    return align(Stream.concat(Stream.of(header), byLevel.values().stream()).toList());
  }

  /** Aligns the first column left and the others right. The first row is the header. */
  private static String align(List<List<String>> rows) {
    int[] widths =
        IntStream.range(0, rows.get(0).size())
            .map(column -> rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(0))
            .toArray();
    List<List<String>> ruled = new ArrayList<>(rows);
    ruled.add(
        1,
        IntStream.range(0, widths.length)
            .mapToObj(column -> "-".repeat(widths[column] - 1) + (column == 0 ? "-" : ":"))
            .toList());
    StringBuilder table = new StringBuilder();
    for (List<String> row : ruled) {
      for (int column = 0; column < widths.length; column++) {
        String padding = " ".repeat(widths[column] - row.get(column).length());
        table
            .append("| ")
            .append(column == 0 ? row.get(0) + padding : padding + row.get(column))
            .append(' ');
      }
      table.append("|\n");
    }
    return table.toString();
  }

  @SuppressWarnings("AnnotateFormatMethod") // Error Prone's annotations are not a dependency.
  private static String format(String pattern, Object... values) {
    return String.format(Locale.ROOT, pattern, values);
  }
}
