package dev.wardroom.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import dev.wardroom.tournament.Cup;
import java.lang.management.ManagementFactory;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** A Swiss of 1,000 connected entrants on a real server, while other games go on beside it. */
class TournamentBenchmark {
  private static final int ENTRANTS = 1000;
  private static final int ROUNDS = Integer.getInteger("tournament.rounds", 9);
  private static final int OTHER_GAMES = 10;
  private static final long SHOT_EVERY_MS = 50;

  private final Samples shotsDuringStarts = new Samples();
  private final Samples shotsBefore = new Samples();
  private volatile Samples shots = new Samples();
  private volatile boolean finished;

  @Test
  void aSwissOfAThousand() throws InterruptedException, SQLException {
    ExecutorService threads = Executors.newFixedThreadPool(OTHER_GAMES);
    try (ServerProcess server = ServerProcess.forBenchmarks("1g").start();
        Connection database = server.database().connect()) {
      Api api = server.api();
      List<Future<?>> others =
          IntStream.range(0, OTHER_GAMES)
              .<Future<?>>mapToObj(index -> threads.submit(() -> keepPlaying(api)))
              .toList();
      Cup cup = Cup.create(api, server.database(), api.account(), "swiss", "rounds", ROUNDS);
      Map<String, TestSocket> field = new HashMap<>();
      for (int count = 0; count < ENTRANTS; count++) {
        User guest = api.guest();
        cup.enter(guest);
        field.put(guest.id(), api.connect(guest));
      }
      shots = shotsBefore;
      Thread.sleep(5000);

      Samples paired = new Samples();
      Samples begun = new Samples();
      Runnable trigger = cup::start;
      for (int round = 1; round <= ROUNDS; round++) {
        shots = shotsDuringStarts;
        long start = System.nanoTime();
        trigger.run();
        while (TestDatabase.run(
                database, "select 1 from tournament where id = ? and round = ?", cup.id(), round)
            .isEmpty()) {
          Thread.sleep(10);
        }
        double pairedMs = (System.nanoTime() - start) / 1e6;
        field.values().forEach(entrant -> entrant.next("game.state"));
        double begunMs = (System.nanoTime() - start) / 1e6;
        shots = new Samples();
        paired.add(pairedMs);
        begun.add(begunMs);
        System.out.printf(
            "round %d: paired after %.0f ms, all games begun after %.0f ms%n",
            round, pairedMs, begunMs);
        trigger = endAllButOne(database, cup, field);
      }
      finished = true;
      assertThat(others).allSatisfy(other -> assertThat(other).succeedsWithin(TestSocket.PATIENCE));

      System.out.println("paired, ms: " + paired + "\nall begun, ms: " + begun);
      System.out.printf(
          "other games' shots before, ms: %s, p99 %.1f%n", shotsBefore, shotsBefore.quantile(0.99));
      System.out.printf(
          "the same while rounds begin, ms: %s, p99 %.1f%n",
          shotsDuringStarts, shotsDuringStarts.quantile(0.99));
      System.out.printf(
          "load average: %.1f%n",
          ManagementFactory.getOperatingSystemMXBean().getSystemLoadAverage());
      assertThat(paired.max()).isLessThan(2000);
      assertThat(begun.max()).isLessThan(5000);
      assertThat(shotsDuringStarts.quantile(0.99)).isLessThan(50);
    } finally {
      finished = true;
      threads.shutdownNow();
    }
  }

  /** Returns the resignation that ends the round. */
  private static Runnable endAllButOne(Connection database, Cup cup, Map<String, TestSocket> field)
      throws InterruptedException, SQLException {
    String playing =
        "select game_id || ' ' || case when random() < 0.5 then first_id else second_id end from tournament_pairing where tournament_id = ? and game_id is not null";
    List<String[]> losers =
        TestDatabase.run(database, playing, cup.id()).stream()
            .map(row -> row.split(" ", 2))
            .toList();
    assertThat(losers).hasSize(ENTRANTS / 2);
    losers.stream()
        .skip(1)
        .forEach(loser -> field.get(loser[1]).send("game.resign", "game", loser[0]));
    while (TestDatabase.run(database, playing, cup.id()).size() > 1) {
      Thread.sleep(100);
    }
    Thread.sleep(1000);
    return () -> field.get(losers.get(0)[1]).send("game.resign", "game", losers.get(0)[0]);
  }

  /**
   * Times each shot from its sending to its answer. A game is resigned before a shot can end it.
   */
  private Void keepPlaying(Api api) throws InterruptedException {
    while (!finished) {
      try (TestSocket host = api.connect(api.guest());
          TestSocket visitor = api.connect(api.guest())) {
        Duel duel = Duel.start(host, visitor, "turnSeconds", 300).place();
        TestSocket mover = duel.mover();
        List<String> cells = Fleets.targets(Duel.fleet(duel.state()), false);
        for (int turn = 1; turn <= 160 && !finished; turn++) {
          Samples into = shots;
          long start = System.nanoTime();
          mover.ok(
              "game.fire",
              "game",
              duel.id(),
              "turn",
              turn,
              "cells",
              List.of(cells.get((turn - 1) / 2)));
          into.addMillisSince(start);
          mover = duel.other(mover);
          Thread.sleep(SHOT_EVERY_MS);
        }
        host.ok("game.resign", "game", duel.id());
      }
    }
    return null;
  }
}
