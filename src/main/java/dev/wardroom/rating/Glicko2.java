package dev.wardroom.rating;

import java.util.List;

/** Updates ratings. The steps and Greek letters are those of Glickman's paper. */
public final class Glicko2 {
  /** From Glicko's scale to Glicko-2's: 400 / ln 10. */
  private static final double SCALE = 173.7178;

  /** How fast volatility may change. */
  private static final double TAU = 0.5;

  private static final double TOLERANCE = 1e-6;

  /** At this rate a deviation of 60 becomes provisional after about a year without a game. */
  private static final double PERIODS_PER_IDLE_DAY = 0.215;

  /** One game: {@code score} is 1 for a win and 0 for a loss. */
  public record Result(Rating opponent, double score) {}

  private Glicko2() {}

  /** The rating after one rating period with these games, of which there is at least one. */
  public static Rating after(Rating player, List<Result> results) {
    double phi = player.deviation() / SCALE;
    double information = 0;
    double surprise = 0;
    for (Result result : results) {
      double opponentPhi = result.opponent().deviation() / SCALE;
      double g = 1 / Math.sqrt(1 + 3 * opponentPhi * opponentPhi / (Math.PI * Math.PI));
      double expected =
          1 / (1 + Math.exp(-g * (player.value() - result.opponent().value()) / SCALE));
      information += g * g * expected * (1 - expected);
      surprise += g * (result.score() - expected);
    }
    double sigma =
        volatility(player.volatility(), phi * phi + 1 / information, surprise / information);
    double newPhi = 1 / Math.sqrt(1 / (phi * phi + sigma * sigma) + information);
    return new Rating(
        player.value() + SCALE * newPhi * newPhi * surprise, capped(SCALE * newPhi), sigma);
  }

  /** The rating after days without a game. Its value stays, and its deviation grows. */
  public static Rating idle(Rating player, long days) {
    double drift = SCALE * player.volatility();
    double variance =
        player.deviation() * player.deviation() + drift * drift * days * PERIODS_PER_IDLE_DAY;
    return new Rating(player.value(), capped(Math.sqrt(variance)), player.volatility());
  }

  private static double capped(double deviation) {
    return Math.min(deviation, Rating.INITIAL.deviation());
  }

  /** Step 5: finds the root of {@link #f} by the Illinois method. {@code spread} is φ² + v. */
  private static double volatility(double sigma, double spread, double delta) {
    double start = Math.log(sigma * sigma);
    double a = start;
    // The paper steps down until f is positive. With τ up to 2, the first step always gets there.
    double b = delta * delta > spread ? Math.log(delta * delta - spread) : start - TAU;
    double fa = f(a, start, spread, delta);
    double fb = f(b, start, spread, delta);
    while (Math.abs(b - a) > TOLERANCE) {
      double c = a + (a - b) * fa / (fb - fa);
      double fc = f(c, start, spread, delta);
      if (fc * fb <= 0) {
        a = b;
        fa = fb;
      } else {
        fa /= 2;
      }
      b = c;
      fb = fc;
    }
    return Math.exp(a / 2);
  }

  private static double f(double x, double start, double spread, double delta) {
    double total = spread + Math.exp(x);
    return Math.exp(x) * (delta * delta - total) / (2 * total * total) - (x - start) / (TAU * TAU);
  }
}
