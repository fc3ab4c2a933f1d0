package dev.wardroom.lobby;

/**
 * A bean with offers that stand only while their player is online. {@link LobbyCleanup} asks every
 * one.
 */
public interface LiveOffers {
  /** SQL that selects the ids of the players who may have such an offer. */
  String playersQuery();

  /** Withdraws those of a player who has been offline for a while. */
  void withdrawAllOf(String playerId);
}
