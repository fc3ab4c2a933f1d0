package dev.wardroom.account.name;

import dev.wardroom.rules.Player;
import dev.wardroom.rules.PublicEvent;
import java.util.Collection;
import java.util.List;

/** Hides the names of deleted players in games whose logs have yet to be rewritten. */
public final class DeletedNames {
  private DeletedNames() {}

  /**
   * Returns the events with deleted players anonymized. {@code people} are the game's players as
   * they are now.
   */
  public static List<PublicEvent> hide(List<PublicEvent> events, Collection<Player> people) {
    List<String> deleted =
        people.stream().filter(DeletedNames::isAnonymous).map(Player::id).toList();
    return deleted.isEmpty()
        ? events
        : events.stream()
            .map(
                event ->
                    event instanceof PublicEvent.Seated seated
                            && deleted.contains(seated.player().id())
                        ? anonymous(seated)
                        : event)
            .toList();
  }

  /** Whether the player is deleted. The anonymous name is reserved, so nobody else can have it. */
  public static boolean isAnonymous(Player player) {
    return player.name().equals(PlayerName.ANONYMOUS);
  }

  public static Player anonymous(Player player) {
    return new Player(player.id(), PlayerName.ANONYMOUS, player.kind());
  }

  private static PublicEvent anonymous(PublicEvent.Seated seated) {
    return new PublicEvent.Seated(
        seated.kind(), seated.at(), seated.seat(), anonymous(seated.player()));
  }
}
