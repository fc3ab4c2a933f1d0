package dev.wardroom.bench;

import static dev.wardroom.testing.RawHttp.head;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.rules.Cell;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.RawHttp;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.Veteran;
import dev.wardroom.web.ApiDescription;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;

/**
 * Shots and health checks, on a 256 MB heap with the usual limits, while slow clients use every
 * route. {@code -Dslow.build} names another release's {@code quarkus-app}, and {@code -Dslow.only}
 * is a pattern for the rounds to run.
 */
class SlowHttpBenchmark {
  private static final Duration ROUND = Duration.ofSeconds(Long.getLong("slow.seconds", 20));
  private static final int TARGET_MS = 100;
  private static final int GAMES = 4;
  private static final int ADDRESSES = 8;
  private static final int CLIENTS_PER_ROUTE = 24;
  private static final String JSON = "Content-Type: application/json";

  private final SoftAssertions targets = new SoftAssertions();
  private ServerProcess server;
  private Veteran veteran;
  private List<String> routes;
  private int rounds;

  @Test
  void shotsStayQuick() {
    Path build = Path.of(System.getProperty("slow.build", "target/quarkus-app"));
    try (ServerProcess started =
        new ServerProcess()
            .unchecked()
            .from(build, List.of("-Xmx256m"))
            .with("WARDROOM_LIMITS_RATE_FACTOR", "1")) {
      server = started.start();
      veteran = Veteran.on(server, 2000);
      routes = routes();
      System.out.println(routes.size() + " routes");
      String login = "Authorization: Bearer " + veteran.user().token();
      String download = head("GET " + veteran.path("matches.jsonl"));

      measure("nothing", crowd -> {});
      measure(
          "a class of 30 that opens the game and registers at once",
          crowd -> {
            for (int pupil = 0; pupil < 30; pupil++) {
              String account = "{\"name\":\"pupil%d\",\"password\":\"12345678\"}".formatted(pupil);
              String register =
                  head("POST /api/v1/accounts", JSON, "Content-Length: " + account.length());
              crowd.add(1, address(0), register + account, "", 500_000);
              routes.stream()
                  .filter(route -> route.matches("GET (/|.*\\.(js|css)|.*/(leaderboard|current))"))
                  .forEach(route -> crowd.add(1, address(0), whole(route, login), "", 500_000));
            }
          });
      measure(
          "210 half-sent POSTs from one address",
          crowd ->
              crowd.add(
                  210,
                  address(0),
                  head("POST /api/v1/sessions", JSON, "Content-Length: 99") + "{",
                  "",
                  0));
      measure(
          "30 downloads at 500 kB/s", crowd -> crowd.add(30, address(0), download, "", 500_000));
      measure(
          "slow heads of 19 kB on every route",
          onEveryRoute(
              (crowd, route) ->
                  crowd.add(
                      1,
                      anyAddress(crowd),
                      route + " HTTP/1.1\r\nA: " + "a".repeat(19_000),
                      "a",
                      0)));
      measure(
          "slow bodies on every route",
          onEveryRoute(
              (crowd, route) ->
                  crowd.add(
                      1,
                      anyAddress(crowd),
                      head(route, JSON, "Content-Length: 16000") + " ".repeat(15_000),
                      " ",
                      0)));
      measure(
          "slow chunks on every route",
          onEveryRoute(
              (crowd, route) ->
                  crowd.add(
                      1,
                      anyAddress(crowd),
                      head(route, JSON, "Transfer-Encoding: chunked"),
                      "1\r\n \r\n",
                      0)));
      measure(
          "readers at 20 kB/s on every route",
          onEveryRoute(
              (crowd, route) -> crowd.add(1, anyAddress(crowd), whole(route, login), "", 20_000)));
      measure(
          "50 pipelined requests on every route, never read",
          onEveryRoute(
              (crowd, route) ->
                  crowd.add(1, anyAddress(crowd), whole(route, login).repeat(50), "", 0)));
      measure(
          "9,000 idle connections",
          crowd -> IntStream.range(0, 15).forEach(n -> crowd.add(600, address(n), "", "", 0)));

      targets
          .assertThat(
              server
                  .log()
                  .lines()
                  .filter(line -> line.matches(".*(OutOf\\w*Memory| ERROR ).*"))
                  .limit(5))
          .isEmpty();
      // A server that has run out of memory may not stop when asked.
      server.kill();
    }
    targets.assertAll();
  }

  /** Those of the description, and all that it leaves out. */
  private List<String> routes() {
    List<String> found = new ArrayList<>();
    ApiDescription.OPENAPI
        .read()
        .get("paths")
        .forEachEntry(
            (path, operations) ->
                Stream.of("get", "post", "put", "delete")
                    .filter(operations::has)
                    .map(method -> method.toUpperCase(Locale.ROOT) + " " + path)
                    .map(route -> route.replaceAll("\\{(name|other)}", veteran.user().name()))
                    .map(route -> route.replaceAll("\\{\\w+}", veteran.game()))
                    .forEach(found::add));
    Pattern.compile("/static/bundle/[\\w.-]+")
        .matcher(server.api().request().basePath("/").get().asString())
        .results()
        .forEach(
            file -> found.addAll(List.of("GET " + file.group(), "GET " + file.group() + ".map")));
    Stream.of(
            "/",
            "/lobby",
            "/nowhere",
            "/icons/icon-512.png",
            "/ws/v1",
            "/q/openapi",
            "/q/asyncapi",
            "/q/metrics",
            "/q/health/live",
            "/q/health/ready")
        .forEach(path -> found.add("GET " + path));
    return found;
  }

  /** Only reads are logged in, or the veteran would be logged out. */
  private static String whole(String route, String login) {
    return route.startsWith("GET")
        ? head(route, login, "Accept-Encoding: gzip")
        : head(route, JSON, "Content-Length: 2") + "{}";
  }

  private Consumer<SlowCrowd> onEveryRoute(BiConsumer<SlowCrowd, String> client) {
    return crowd -> {
      for (int index = 0; index < CLIENTS_PER_ROUTE; index++) {
        routes.forEach(route -> client.accept(crowd, route));
      }
    };
  }

  private String anyAddress(SlowCrowd crowd) {
    return address(crowd.size() / routes.size() % ADDRESSES);
  }

  /** Each round has its own, so that it starts with full allowances. */
  private String address(int number) {
    return "127.0." + rounds + "." + (number + 1);
  }

  private void measure(String what, Consumer<SlowCrowd> arrivals) {
    if (rounds++ > 0
        && !Pattern.compile(System.getProperty("slow.only", "")).matcher(what).find()) {
      return;
    }
    Api api = server.api();
    List<Duel> duels =
        Stream.generate(
                () ->
                    Duel.start(
                            api.connect(api.guest()), api.connect(api.guest()), "turnSeconds", 300)
                        .place())
            .limit(GAMES)
            .toList();
    Samples shots = new Samples();
    Samples health = new Samples();
    long end = System.nanoTime() + ROUND.toNanos();
    List<CompletableFuture<?>> probes = new ArrayList<>();
    duels.forEach(duel -> probes.add(aside(() -> play(duel, end, shots))));
    probes.add(aside(() -> checkHealth(end, health)));
    try (SlowCrowd crowd = new SlowCrowd(server.port(), end)) {
      arrivals.accept(crowd);
      crowd.runUntilTheEnd();
      System.out.printf("%s%n  %d clients: %s%n", what, crowd.size(), crowd.outcomes());
    }
    long stuck = probes.stream().filter(probe -> !endsSoon(probe)).count();
    System.out.printf(
        Locale.ROOT,
        "  shot to opponent, ms: p99 %.1f, %s%n  readiness, ms: %s%n  games or probes that failed: %d%n",
        shots.quantile(0.99),
        shots,
        health,
        stuck);
    targets.assertThat(stuck).as("failures beside %s", what).isZero();
    if (rounds > 1) {
      targets.assertThat(shots.quantile(0.99)).as("p99 beside %s", what).isLessThan(TARGET_MS);
    }
    duels.forEach(duel -> List.of(duel.host(), duel.visitor()).forEach(TestSocket::close));
  }

  /** Up to 160 shots, spread over the round. They leave a ship of each fleet afloat. */
  private static void play(Duel duel, long end, Samples shots) {
    TestSocket mover = duel.mover();
    for (int turn = 1; turn <= 160 && System.nanoTime() < end; turn++) {
      LockSupport.parkNanos(ROUND.toNanos() / 160);
      int number = turn;
      long start = System.nanoTime();
      try {
        mover.send(
            "game.fire",
            "game",
            duel.id(),
            "turn",
            number,
            "cells",
            List.of(Cell.of(99 - (turn - 1) / 2).toString()));
        mover = duel.other(mover);
        mover.next("game.event", frame -> frame.at("/event/turn").asInt() == number);
      } finally {
        shots.addMillisSince(start);
      }
    }
  }

  /** On a new connection each time, as an orchestrator does. */
  private void checkHealth(long end, Samples health) {
    while (System.nanoTime() < end) {
      long start = System.nanoTime();
      try (RawHttp probe = new RawHttp("127.0.0.1", server.port())) {
        assertThat(probe.send(head("GET /q/health/ready")).answer().status()).isEqualTo(200);
      } finally {
        health.addMillisSince(start);
      }
      LockSupport.parkNanos(200_000_000);
    }
  }

  private static CompletableFuture<?> aside(Runnable task) {
    return CompletableFuture.runAsync(task, each -> new Thread(each).start());
  }

  private static boolean endsSoon(CompletableFuture<?> probe) {
    return probe.orTimeout(100, TimeUnit.SECONDS).handle((done, failure) -> failure == null).join();
  }
}
