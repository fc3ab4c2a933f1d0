package dev.wardroom.history;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wardroom.account.name.DeletedNames;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.PublicEvent;
import dev.wardroom.rules.Views;
import java.util.List;
import java.util.Map;

/** A finished game with all its events, which is everything that {@code verify} needs. */
record MatchRecord(@JsonUnwrapped MatchSummary summary, List<PublicEvent> events) {

  static MatchRecord of(Game game, Map<String, MatchSummary.Person> people) {
    return new MatchRecord(
        MatchSummary.of(game, people),
        DeletedNames.hide(
            Views.game(game, null).events(),
            people.values().stream().map(MatchSummary.Person::player).toList()));
  }
}
