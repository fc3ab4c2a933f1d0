package dev.wardroom.lobby;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class CappedListTest {

  @Property(tries = 100, seed = "7")
  void aClientThatJoinsAtAnyTimeEndsUpRightHoweverSlowlyItIsTold(@ForAll long seed) {
    Random random = new Random(seed);
    int cap = 5;
    CappedList<String> roster =
        new CappedList<>(cap, entry -> entry.substring(0, entry.indexOf(' ')));
    Map<String, String> client = new HashMap<>();
    Consumer<CappedList.Change<String>> tell =
        change -> client.compute(change.key(), (key, old) -> change.entry());
    int joinsAt = random.nextInt(100);

    for (int step = 0; step < 100; step++) {
      roster.refresh(
          (listed, limit) ->
              Stream.concat(
                      listed.stream().filter(key -> random.nextBoolean()),
                      Stream.generate(() -> "k" + random.nextInt(999)))
                  .distinct()
                  .limit(limit)
                  .map(key -> key + " " + random.nextInt(2))
                  .toList());
      if (step == joinsAt) {
        client.clear();
        roster
            .entries()
            .forEach(entry -> client.put(entry.substring(0, entry.indexOf(' ')), entry));
      }
      roster.takeChange().ifPresent(tell);
    }
    List<CappedList.Change<String>> backlog =
        Stream.generate(roster::takeChange)
            .takeWhile(Optional::isPresent)
            .map(Optional::get)
            .toList();
    backlog.forEach(tell);

    assertThat(client.values()).containsExactlyInAnyOrderElementsOf(roster.entries());
    assertThat(backlog).hasSizeLessThanOrEqualTo(5 * cap);
  }
}
