package dev.wardroom.notice;

import dev.wardroom.rules.Player;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A stored notice, as clients see it. It holds no sentence, so that a client can word it in its own
 * language.
 *
 * @param player the other player whom it is about, under their current name
 * @param details further facts, which depend on the kind
 */
public record Notice(
    String id,
    String kind,
    long at,
    boolean read,
    @Nullable String game,
    @Nullable Player player,
    Map<String, Object> details) {

  /**
   * The kind that warns of a slow game's deadline. Its detail {@code deadline} says when that is.
   */
  public static final String DEADLINE_NEAR = "deadline-near";
}
