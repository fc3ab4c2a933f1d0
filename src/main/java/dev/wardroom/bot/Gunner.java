package dev.wardroom.bot;

import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.SeatView;
import dev.wardroom.rules.Secret;
import java.util.List;

/** A shooter with its seed, ready for one game. Immutable, and so thread-safe. */
public final class Gunner {
  private final Shooter shooter;
  private final Secret seed;

  Gunner(Shooter shooter, Secret seed) {
    this.shooter = shooter;
    this.seed = seed;
  }

  /** The level as it plays an opponent whose last fleets, newest first, were these. */
  public static Gunner of(Level level, Ruleset ruleset, Secret seed, List<Fleet> memory) {
    List<Fleet> recalled = memory.subList(0, Math.min(memory.size(), level.memory()));
    return new Gunner(level.shooter(ruleset, recalled), seed);
  }

  public Aim aim(SeatView view) {
    Chart chart = Chart.of(view);
    Volley volley = new Volley(chart, view.due());
    shooter.load(volley, chart, Dice.of(seed, "turn|" + view.turn()));
    return volley.aim();
  }
}
