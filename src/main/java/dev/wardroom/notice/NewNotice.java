package dev.wardroom.notice;

import dev.wardroom.platform.Ids;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A notice that is yet to be stored. Immutable. For example: {@code NewNotice.of(playerId,
 * "muted").with("reason", reason)}.
 *
 * @param kind a kebab-case id, by which the client chooses the words
 * @param topic a player has one notice on each topic, and a newer one replaces it
 * @param lifetime how long a push or an e-mail about it is of use, or zero to send none
 */
public record NewNotice(
    String playerId,
    String kind,
    String topic,
    @Nullable String game,
    @Nullable String otherId,
    Map<String, Object> details,
    Duration lifetime) {

  /** The detail that {@link #mailedWithLinkTo} sets. */
  public static final String PAGE = "page";

  private static final Duration DEFAULT_LIFETIME = Duration.ofDays(1);

  /** A notice that replaces no other. */
  public static NewNotice of(String playerId, String kind) {
    return on(Ids.next(), playerId, kind);
  }

  /** A notice that replaces the player's earlier one on this topic. */
  public static NewNotice on(String topic, String playerId, String kind) {
    return new NewNotice(playerId, kind, topic, null, null, Map.of(), DEFAULT_LIFETIME);
  }

  /** A notice of how a game stands, which replaces the earlier one about that. */
  public static NewNotice onGame(String gameId, String playerId, String kind) {
    return on(topicOf(gameId), playerId, kind).inGame(gameId);
  }

  static String topicOf(String gameId) {
    return "game " + gameId;
  }

  public NewNotice inGame(@Nullable String gameId) {
    return new NewNotice(playerId, kind, topic, gameId, otherId, details, lifetime);
  }

  /** Names another player, whose name is looked up each time that the notice is read. */
  public NewNotice about(String otherPlayerId) {
    return new NewNotice(playerId, kind, topic, game, otherPlayerId, details, lifetime);
  }

  /** Adds a detail, whose value is a string, a number, a boolean or a {@code Named}. */
  public NewNotice with(String name, Object value) {
    Map<String, Object> more = new HashMap<>(details);
    more.put(name, value);
    return new NewNotice(playerId, kind, topic, game, otherId, Map.copyOf(more), lifetime);
  }

  /**
   * Says that the notice asks for the player's fleet, so that it is not sent once that is placed.
   */
  public NewNotice askingForFleet() {
    return with(Turn.DETAIL, Turn.PLACING);
  }

  /**
   * Makes it a reminder that also goes by e-mail, with a link to this page. The notice must have
   * the detail "deadline", and be about the opponent in a game that is due by then.
   */
  public NewNotice mailedWithLinkTo(String page) {
    return with(PAGE, page);
  }

  public NewNotice worthSendingFor(Duration time) {
    return new NewNotice(playerId, kind, topic, game, otherId, details, time);
  }

  /** For something too slight for a push or an e-mail. */
  public NewNotice silent() {
    return worthSendingFor(Duration.ZERO);
  }
}
