package dev.wardroom.faults;

import dev.wardroom.faults.check.Violation;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a run did and found, and the same in Markdown. */
record Report(
    Plan plan,
    Duration length,
    long acknowledged,
    long longestStallMs,
    Map<String, Long> clientCounts,
    List<Game> games,
    List<Blow> blows,
    List<Leftovers.Timing> leftovers,
    List<Violation> violations) {

  private static final int EXAMPLES = 5;
  private static final long PLAY_ON_WITHIN_MS = 5000;
  private static final long CLEAR_WITHIN_MS = 30_000;

  String text() {
    return Stream.of(totals(), recoveries(), targets(), verdict())
        .map(lines -> String.join("\n", lines))
        .collect(Collectors.joining("\n\n", "", "\n"));
  }

  private List<String> totals() {
    long turns =
        games.stream()
            .flatMap(game -> game.events().stream())
            .filter(Event.Fired.class::isInstance)
            .count();
    List<String> lines = table("what", "count");
    lines.add(row("seed", plan.seed()));
    lines.add(row("length", length.toMinutes() + " min " + length.toSecondsPart() + " s"));
    lines.add(row("faults", blows.size()));
    lines.add(row("games under way at each fault, at least", plan.games()));
    lines.add(row("moves acknowledged", acknowledged));
    lines.add(row("moves stored, with the CPU's", turns));
    lines.add(row("games", games.size()));
    lines.add(
        row("rated games", games.stream().filter(game -> game.setup().terms().rated()).count()));
    lines.add(row("games against the CPU", games.stream().filter(Game::againstCpu).count()));
    games.stream()
        .map(game -> game.ending().map(end -> end.reason().id()).orElse("never"))
        .collect(Collectors.groupingBy(reason -> reason, TreeMap::new, Collectors.counting()))
        .forEach((reason, count) -> lines.add(row("games ended: " + reason, count)));
    clientCounts.forEach((what, count) -> lines.add(row(what, count)));
    lines.add(row("longest stall of the clients themselves", seconds(longestStallMs)));
    return lines;
  }

  private List<String> recoveries() {
    List<String> lines = table("fault", "times", "hits", "players timed", "median", "longest");
    for (Fault.Kind kind : Fault.Kind.values()) {
      List<Blow> ofKind = blows.stream().filter(blow -> blow.kind() == kind).toList();
      List<Long> times = recoveryMs(kind);
      int hits = ofKind.stream().mapToInt(Blow::hits).sum();
      lines.add(row(kind.label, ofKind.size(), hits, times.size(), median(times), longest(times)));
    }
    return lines;
  }

  private List<String> targets() {
    List<String> lines = table("after kill -9", "target", "timed", "over it", "median", "longest");
    lines.add(target("a player plays on", PLAY_ON_WITHIN_MS, recoveryMs(Fault.Kind.KILL_NODE)));
    for (boolean interrupted : List.of(false, true)) {
      String when = interrupted ? ", with a full outage meanwhile" : "";
      lines.add(
          target(
              "presence is gone" + when,
              CLEAR_WITHIN_MS,
              clearingMs(interrupted, each -> each.presenceMs)));
      lines.add(
          target(
              "the table is closed" + when,
              CLEAR_WITHIN_MS,
              clearingMs(interrupted, each -> each.tableMs)));
    }
    return lines;
  }

  private List<String> verdict() {
    List<String> lines = new ArrayList<>();
    violations.stream()
        .collect(Collectors.groupingBy(Violation::rule, TreeMap::new, Collectors.toList()))
        .forEach(
            (rule, broken) -> {
              lines.add("- " + rule + ": " + broken.size());
              broken.stream()
                  .limit(EXAMPLES)
                  .forEach(
                      each -> lines.add("  - " + each.evidence().lines().findFirst().orElse("")));
            });
    lines.add(
        violations.isEmpty()
            ? "PASSED: no violation"
            : "FAILED: " + violations.size() + " violations");
    return lines;
  }

  private List<Long> recoveryMs(Fault.Kind kind) {
    return blows.stream()
        .filter(blow -> blow.kind() == kind)
        .flatMap(blow -> blow.recoveryMs().stream())
        .sorted()
        .toList();
  }

  private List<Long> clearingMs(boolean interrupted, Function<Leftovers.Timing, Long> time) {
    return leftovers.stream()
        .filter(each -> each.interrupted == interrupted)
        .map(time)
        .sorted()
        .toList();
  }

  private static String target(String what, long limitMs, List<Long> sorted) {
    long over = sorted.stream().filter(ms -> ms > limitMs).count();
    return row(what, seconds(limitMs), sorted.size(), over, median(sorted), longest(sorted));
  }

  private static String median(List<Long> sorted) {
    return sorted.isEmpty() ? "" : seconds(sorted.get(sorted.size() / 2));
  }

  private static String longest(List<Long> sorted) {
    return sorted.isEmpty() ? "" : seconds(sorted.get(sorted.size() - 1));
  }

  private static String seconds(long millis) {
    return String.format(Locale.ROOT, "%.1f s", millis / 1000.0);
  }

  private static List<String> table(String... headings) {
    return new ArrayList<>(
        List.of(row((Object[]) headings), "|" + " --- |".repeat(headings.length)));
  }

  private static String row(Object... cells) {
    return Stream.of(cells).map(String::valueOf).collect(Collectors.joining(" | ", "| ", " |"));
  }
}
