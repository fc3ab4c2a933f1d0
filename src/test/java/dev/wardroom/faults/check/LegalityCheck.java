package dev.wardroom.faults.check;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.wardroom.cli.RecordAudit;
import dev.wardroom.faults.check.Violation.Rule;
import dev.wardroom.rules.Game;
import java.util.List;
import java.util.function.Consumer;

/** A finished game passes the audit of {@code verify}, which plays it again from the start. */
final class LegalityCheck {
  private LegalityCheck() {}

  /** {@code events} are the game's, as clients are shown them. */
  static void run(Game game, List<JsonNode> events, Consumer<Violation> found) {
    if (game.ending().isEmpty()) {
      return; // It reveals no fleets to check, and breaks the rule that every game ends.
    }
    JsonNode ending = events.get(events.size() - 1);
    ObjectNode record = JsonNodeFactory.instance.objectNode();
    record.put("id", game.id()).put("ruleset", game.ruleset().id());
    record.set("winner", ending.get("winner"));
    record.set("reason", ending.get("reason"));
    record.putArray("events").addAll(events);
    game.players()
        .forEach(
            player ->
                record.withArray("seats").addObject().putObject("player").put("id", player.id()));
    RecordAudit.faultIn(record)
        .ifPresent(fault -> found.accept(Rule.ILLEGAL_GAME.by("game " + game.id() + ", " + fault)));
  }
}
