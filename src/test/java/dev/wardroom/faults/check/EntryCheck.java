package dev.wardroom.faults.check;

import dev.wardroom.faults.check.Violation.Rule;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Messages, accounts and sessions are stored, once, exactly if the clients were told so. */
final class EntryCheck {
  private EntryCheck() {}

  static void run(History history, List<Entry> stored, Consumer<Violation> found) {
    Map<Entry, Long> copies =
        stored.stream().collect(Collectors.groupingBy(entry -> entry, Collectors.counting()));
    Set<Entry> lost =
        history.timeline.setBacks.stream()
            .flatMap(setBack -> setBack.entries().stream())
            .collect(Collectors.toSet());
    copies.forEach(
        (entry, count) -> {
          if (count > 1) {
            found.accept(Rule.WRONG_ENTRY.by("stored " + count + " times: " + entry));
          }
        });
    history.confirmed.stream()
        .filter(entry -> !copies.containsKey(entry) && !lost.contains(entry))
        .forEach(entry -> found.accept(Rule.WRONG_ENTRY.by("confirmed but not stored: " + entry)));
    history.refused.forEach(
        (entry, answer) -> {
          if (copies.containsKey(entry)) {
            found.accept(Rule.WRONG_ENTRY.by("stored after " + answer + ": " + entry));
          }
        });
    history.denied.forEach(
        (entry, how) -> {
          if (!lost.contains(entry)) {
            found.accept(Rule.WRONG_ENTRY.by(how + ", though no failover lost " + entry));
          }
        });
  }
}
