package dev.wardroom.store;

import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;

/** A game has ended. Observers run in that transaction, with the players locked. */
public record GameEnded(Game game, Event.Ended ending) {}
