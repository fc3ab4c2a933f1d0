package dev.wardroom.lobby;

import dev.wardroom.platform.Problem;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Refusal;
import dev.wardroom.rules.Terms;

/** The early refusals for somebody who offers a game. The game's own start checks them again. */
final class Eligibility {
  private Eligibility() {}

  static void checkRatable(Terms terms, Player player) {
    if (terms.rated() && !player.mayBeRated()) {
      throw Problem.of(
          Refusal.Code.RATED_NEEDS_ACCOUNTS,
          "A rated game needs two accounts, and " + player.name() + " has none.");
    }
  }
}
