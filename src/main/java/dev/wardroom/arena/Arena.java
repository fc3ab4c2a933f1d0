package dev.wardroom.arena;

import dev.wardroom.bot.Aim;
import dev.wardroom.bot.Analysis;
import dev.wardroom.bot.Dice;
import dev.wardroom.bot.Exhibition;
import dev.wardroom.bot.Level;
import dev.wardroom.bot.Practice;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.SeatView;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;

/** Plays a trial's games in batches on a pool of threads. */
public final class Arena {
  /**
   * Games per task: few enough to keep every core busy, and enough to outweigh generating the
   * earlier fleets again for each batch.
   */
  private static final int BATCH = 100;

  private record Pairing(Level level, Level opponent) {}

  /** One batch of duels: the wins of the pairing's first level, and the time spent analysing. */
  private record Score(int wins, CpuTime analysing) {}

  private final Trial trial;
  private final List<Contender> contenders;
  private final List<Pairing> pairings = new ArrayList<>();
  private final boolean analyse;

  public Arena(Trial trial, List<Contender> contenders, boolean analyse) {
    this.trial = trial;
    this.contenders = contenders;
    this.analyse = analyse;
    List<Level> levels =
        contenders.stream().map(Contender::level).filter(Objects::nonNull).toList();
    for (int index = 0; index < levels.size() && trial.duels() > 0; index++) {
      for (Level opponent : levels.subList(0, index)) {
        pairings.add(new Pairing(levels.get(index), opponent));
      }
    }
  }

  public int duels() {
    return pairings.size() * trial.duels();
  }

  public long games() {
    return (long) contenders.size() * trial.games() + duels();
  }

  public ArenaReport run(int threads, Runnable afterEachGame) {
    ExecutorService pool = Executors.newFixedThreadPool(threads);
    try {
      List<ArenaReport.Shooting> shooting = measureShooting(pool, afterEachGame);
      List<ArenaReport.Duel> duels = new ArrayList<>();
      CpuTime analysing = new CpuTime();
      for (Pairing pairing : pairings) {
        double wins = 0;
        for (Score score :
            inBatches(pool, trial.duels(), (from, to) -> duel(pairing, from, to, afterEachGame))) {
          wins += score.wins();
          analysing.add(score.analysing());
        }
        duels.add(
            new ArenaReport.Duel(
                pairing.level().id(), pairing.opponent().id(), wins / trial.duels()));
      }
      ArenaReport.AnalysisTime analysis =
          new ArenaReport.AnalysisTime(
              duels(), analysing.totalMillis() / duels(), analysing.worstMillis());
      return new ArenaReport(trial, shooting, duels, analyse ? analysis : null);
    } finally {
      pool.shutdownNow();
    }
  }

  private List<ArenaReport.Shooting> measureShooting(ExecutorService pool, Runnable afterEachGame) {
    List<List<ShotCounts>> batches =
        inBatches(
            pool,
            trial.games(),
            (from, to) -> {
              List<Trial.Target> targets = trial.targets(from, to);
              return contenders.stream()
                  .map(each -> sinkAll(each, targets, afterEachGame))
                  .toList();
            });
    List<ArenaReport.Shooting> shooting = new ArrayList<>();
    for (int index = 0; index < contenders.size(); index++) {
      ShotCounts total = new ShotCounts();
      for (List<ShotCounts> batch : batches) {
        total.add(batch.get(index));
      }
      shooting.add(total.summary(contenders.get(index).name()));
    }
    return shooting;
  }

  private ShotCounts sinkAll(
      Contender contender, List<Trial.Target> targets, Runnable afterEachGame) {
    ShotCounts counts = new ShotCounts();
    for (Trial.Target target : targets) {
      Function<SeatView, Aim> gunner =
          contender.gunner(trial.ruleset(), target.seed(), target.memory());
      Function<SeatView, Aim> timed = view -> counts.time.measure(() -> gunner.apply(view));
      counts.count(Practice.sink(trial.ruleset(), target.fleet(), timed).size());
      afterEachGame.run();
    }
    return counts;
  }

  private Score duel(Pairing pairing, int from, int to, Runnable afterEachGame) {
    int wins = 0;
    CpuTime analysing = new CpuTime();
    for (int index = from; index < to; index++) {
      long seed = Dice.forGame(trial.seed(), index).nextLong();
      boolean movesFirst = index % 2 == 0;
      Game game =
          movesFirst
              ? Exhibition.play(trial.ruleset(), pairing.level(), pairing.opponent(), seed)
              : Exhibition.play(trial.ruleset(), pairing.opponent(), pairing.level(), seed);
      if ((game.ending().orElseThrow().winner() == Seat.HOST) == movesFirst) {
        wins++;
      }
      if (analyse) {
        analysing.measure(() -> Analysis.of(game));
      }
      afterEachGame.run();
    }
    return new Score(wins, analysing);
  }

  private static <T> List<T> inBatches(
      ExecutorService pool, int games, BiFunction<Integer, Integer, T> play) {
    List<CompletableFuture<T>> batches =
        IntStream.iterate(0, from -> from < games, from -> from + BATCH)
            .mapToObj(
                from ->
                    CompletableFuture.supplyAsync(
                        () -> play.apply(from, Math.min(from + BATCH, games)), pool))
            .toList();
    return batches.stream().map(CompletableFuture::join).toList();
  }
}
