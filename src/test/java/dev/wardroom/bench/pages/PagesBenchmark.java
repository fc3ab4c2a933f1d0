package dev.wardroom.bench.pages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.bench.Samples;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/**
 * A server with 100,000 players and 1,000,000 matches behind it, against its targets. Linux only.
 */
class PagesBenchmark {
  private static final int PLAYERS = Integer.getInteger("pages.players", 100_000);
  private static final int REQUESTS = Integer.getInteger("pages.requests", 500);
  private static final int RUNS = 3;
  private static final int WARMING_ROUNDS = 10;

  /** The median and the 99th percentile of each run. */
  private record Runs(Samples medians, Samples tails) {
    Runs() {
      this(new Samples(), new Samples());
    }

    void add(Samples run) {
      medians.add(run.quantile(0.5));
      tails.add(run.quantile(0.99));
    }

    double p50() {
      return medians.quantile(0.5);
    }

    double p99() {
      return tails.quantile(0.5);
    }
  }

  @Test
  void pages() throws IOException, SQLException {
    Archive tenth = Archive.of(PLAYERS / 10);
    Archive whole = Archive.of(PLAYERS);
    try (ServerProcess smallServer = tenth.server().start();
        ServerProcess largeServer = whole.server().start()) {
      Browsing small = new Browsing(tenth, smallServer);
      Browsing large = new Browsing(whole, largeServer);
      for (int round = 0; round < WARMING_ROUNDS; round++) {
        for (String page : large.pages()) {
          small.time(page, 2 * REQUESTS / WARMING_ROUNDS);
          large.time(page, 2 * REQUESTS / WARMING_ROUNDS);
        }
      }
      SoftAssertions targets = new SoftAssertions();
      System.out.println("| page | a tenth: p50, p99 in ms | all: p50, p99 | ratios |");
      for (String page : large.pages()) {
        Runs less = new Runs();
        Runs more = new Runs();
        for (int run = 0; run < RUNS; run++) {
          less.add(small.time(page, REQUESTS));
          more.add(large.time(page, REQUESTS));
        }
        System.out.printf(
            "| %s | %.1f, %.1f | %.1f, %.1f | %.2f, %.2f |%n",
            page,
            less.p50(),
            less.p99(),
            more.p50(),
            more.p99(),
            more.p50() / less.p50(),
            more.p99() / less.p99());
        targets
            .assertThat(more.p99())
            .as("p99 of " + page)
            .isLessThanOrEqualTo(Math.min(25, 2 * less.p99()));
        targets.assertThat(more.p50()).as("p50 of " + page).isLessThanOrEqualTo(2 * less.p50());
      }
      targets.assertAll();
    }
  }

  @Test
  void start() throws IOException, SQLException {
    Archive archive = Archive.of(PLAYERS);
    Samples seconds = new Samples();
    Samples megabytes = new Samples();
    for (int run = 0; run < RUNS; run++) {
      try (ServerProcess server = archive.server()) {
        long start = System.nanoTime();
        server.start();
        seconds.add((System.nanoTime() - start) / 1e9);
        megabytes.add(residentBytes(server.pid()) / 1e6);
      }
    }
    System.out.printf("seconds to ready, with PostgreSQL's start: %s%n", seconds);
    System.out.printf("the JVM's resident MB then: %s%n", megabytes);
    assertThat(seconds.quantile(0.5)).isLessThanOrEqualTo(8);
    assertThat(megabytes.quantile(0.5)).isLessThanOrEqualTo(300);
  }

  @Test
  void storage() throws IOException, SQLException {
    try (ServerProcess server = Archive.of(PLAYERS).server().start()) {
      TestDatabase database = server.database();
      String parts =
          """
          (select relname, pg_table_size(oid) / (select count(*) from game) as bytes, reltuples from pg_class
           where coalesce((select indrelid from pg_index where indexrelid = oid), oid)::regclass::text
                 in ('game', 'match_seat', 'challenge', 'rematch')) parts""";
      database
          .run(
              "select format('%s: %s bytes a match, %s rows', relname, bytes, reltuples::bigint) from "
                  + parts
                  + " order by relname")
          .forEach(System.out::println);
      long rest =
          Long.parseLong(
              database.run("select sum(bytes) from " + parts + " where relname <> 'game'").get(0));
      long loaded =
          Long.parseLong(
              database.run("select bytes from " + parts + " where relname = 'game'").get(0));
      long grown = new GrowingRows(database).bytesAGame();
      System.out.printf(
          "a match: %d bytes as loaded; %d with a game row that grew shot by shot (%d)%n",
          rest + loaded, rest + grown, grown);
      assertThat(rest + grown).isLessThanOrEqualTo(1500);
    }
  }

  /** Some scheduler first run at the start. Those that wait an hour are not seen here. */
  @Test
  void jobsAndGreetings() throws IOException, SQLException, InterruptedException {
    try (ServerProcess server = Archive.of(PLAYERS).server()) {
      TestDatabase database = server.start().database();
      database.run("create extension if not exists pg_stat_statements");
      database.run("select pg_stat_statements_reset()");
      server.stop();
      database = server.start().database();
      List<TestSocket> sockets = new ArrayList<>();
      // The veterans come last, when PostgreSQL has settled on one plan for everybody.
      for (int player : IntStream.rangeClosed(1, 99).map(n -> 100 - n).toArray()) {
        sockets.add(
            server.api().connect(new User("", Archive.name(player), Archive.token(player))));
      }
      sockets.get(0).ok("lobby.join");
      sockets.get(1).ok("game.open");
      sockets.get(sockets.size() - 1).ok("queue.join", "rated", true);
      Thread.sleep(7000);
      sockets.forEach(TestSocket::close);
      String statements =
          """
          (select query, calls, max_exec_time, (shared_blks_hit + shared_blks_read) / calls as pages
           from pg_stat_statements where query !~ 'pg_|information_schema') statements""";
      database
          .run(
              "select format('%s pages a call, %s calls, longest %s ms: %s', pages, calls, round(max_exec_time),"
                  + " right(regexp_replace(query, '\\s+', ' ', 'g'), 230)) from "
                  + statements
                  + " order by pages desc limit 12")
          .forEach(System.out::println);
      assertThat(database.run("select query from " + statements + " where pages > 1000"))
          .as("statements that read as much as a scan of the players")
          .isEmpty();
    }
  }

  private static long residentBytes(long pid) throws IOException {
    return Files.readAllLines(Path.of("/proc", Long.toString(pid), "status")).stream()
        .filter(line -> line.startsWith("VmRSS:"))
        .mapToLong(line -> 1024 * Long.parseLong(line.replaceAll("\\D", "")))
        .sum();
  }
}
