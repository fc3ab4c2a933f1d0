package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;

import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestSocket;
import java.util.List;

/** A game between a visitor and a socket whose fleet is {@link Fleets#inRows}. */
record Sparring(String game, Visitor visitor, TestSocket opponent) {

  /** Places both fleets, and returns when it is the visitor's turn. */
  Sparring start() {
    Duel.place(opponent, game);
    visitor.press("Ready");
    return awaitFirstTurn();
  }

  /** Once both fleets are placed, lets the opponent fire if they are to begin. */
  Sparring awaitFirstTurn() {
    assertThat(visitor.find(".under-fire")).isVisible();
    if (visitor.find(".left .under-fire").isVisible()) {
      reply();
    }
    return this;
  }

  /** The opponent fires, and misses. Returns when it is the visitor's turn again. */
  void reply() {
    List<String> ships = visitor.shipsAfloat(visitor.ownBoard());
    List<String> water = Visitor.CELLS.stream().filter(cell -> !ships.contains(cell)).toList();
    Duel.fire(opponent, Duel.awaitTurn(opponent, game), water);
    assertThat(visitor.status()).containsText("Your turn");
  }

  void exchange(String cell) {
    visitor.fire(cell);
    reply();
  }

  void opponentResigns() {
    opponent.ok("game.resign", "game", game);
    assertThat(visitor.heading("You win")).isVisible();
  }
}
