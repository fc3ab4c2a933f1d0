package dev.wardroom.faults.crowd;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.faults.check.Attempt;
import dev.wardroom.rules.Ruleset;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;

/** Gets a player the next game: by a rematch, by a challenge, or against the CPU. */
final class GameFinder {
  /**
   * An outage can end an offer or lose the news of it, so an offer that leads nowhere is renewed.
   */
  private static final long RENEW_AFTER_MS = 5000;

  /** After a failover the two may disagree on their last game, and only a challenge helps. */
  private static final int MAX_REMATCHES_ASKED = 3;

  private static final long RETRY_AFTER_MS = 300;
  private static final List<Ruleset> RULESETS = List.of(Ruleset.values());
  private static final List<String> LEVELS = List.of("random", "line", "parity", "density");

  private final Stage stage;
  private final Link link;
  private final Role role;
  private final Random random;
  private final Consumer<String> onStart;
  private String lastGame;
  private int rematchesAsked;
  private String challenge;
  private long notBefore;

  GameFinder(Stage stage, Link link, Role role, Random random, Consumer<String> onStart) {
    this.stage = stage;
    this.link = link;
    this.role = role;
    this.random = random;
    this.onStart = onStart;
  }

  void finished(String game) {
    lastGame = game;
    rematchesAsked = 0;
    notBefore = 0;
  }

  void offered(JsonNode offer) {
    challenge = offer.get("challenge").asText();
  }

  void seek(long now) {
    if (challenge != null) {
      accept(challenge);
    } else if (now >= notBefore) {
      propose();
    }
  }

  private void propose() {
    if (lastGame != null
        && lastGame.hashCode() % 2 == 0
        && rematchesAsked++ < MAX_REMATCHES_ASKED) {
      // By the game's id, so that both players make the same choice.
      offer(Map.of("type", "game.rematch", "game", lastGame), "the rematch of " + lastGame);
    } else if (role.kind() == Role.Kind.HOST) {
      offer(onTerms("challenge.create", "to", role.opponent().name()), null);
    } else if (role.kind() == Role.Kind.AGAINST_CPU) {
      offer(onTerms("game.open", "level", LEVELS.get(random.nextInt(LEVELS.size()))), null);
    }
  }

  private Map<String, Object> onTerms(String type, String field, String value) {
    Ruleset ruleset = RULESETS.get(random.nextInt(RULESETS.size()));
    return Map.of(
        "type",
        type,
        field,
        value,
        "ruleset",
        ruleset.id(),
        "rated",
        role.rated(),
        "turnSeconds",
        Stage.TURN_SECONDS);
  }

  private void accept(String id) {
    link.ask(
        Map.of("type", "challenge.accept", "challenge", id),
        answer -> {
          boolean settled = !Attempt.leavesDoubt(answer.code()) && !Attempt.putsOff(answer.code());
          if (settled && id.equals(challenge)) {
            challenge = null;
          }
          noteStart(answer, "challenge " + id);
        });
  }

  private void offer(Map<String, Object> command, String name) {
    link.ask(
        command,
        answer -> {
          notBefore =
              System.currentTimeMillis() + (answer.isOk() ? RENEW_AFTER_MS : RETRY_AFTER_MS);
          noteStart(answer, name);
        });
  }

  /**
   * {@code offer} is null for a command that may rightly start a game each time that it is sent.
   */
  private void noteStart(Answer answer, String offer) {
    if (answer.isOk() && answer.frame().hasNonNull("game")) {
      String game = answer.frame().get("game").asText();
      stage.history.started(offer == null ? game : offer, game);
      onStart.accept(game);
    }
  }
}
