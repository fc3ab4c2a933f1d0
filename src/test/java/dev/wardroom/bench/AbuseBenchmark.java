package dev.wardroom.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wardroom.rules.Cell;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.RawSocket;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.io.IOException;
import java.time.Duration;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import org.junit.jupiter.api.Test;

/** One game's shots, on a 256 MB heap with the usual limits, while other clients misbehave. */
class AbuseBenchmark {
  private static final Duration SPELL = Duration.ofSeconds(12);

  private Api api;

  private interface Abuse {
    void commit(Api api, int client) throws IOException;
  }

  @Test
  void shotsStayQuick() {
    try (ServerProcess server =
        ServerProcess.forBenchmarks("256m")
            .with("WARDROOM_LIMITS_RATE_FACTOR", "1")
            .with("WARDROOM_TRUSTED_PROXIES", "127.0.0.1")
            .start()) {
      api = server.api();
      String longGame =
          Duel.start(api.connect(api.guest()), api.connect(api.guest()), "turnSeconds", 3600)
              .place()
              .miss(160)
              .id();
      List<User> abusers = Stream.generate(api::guest).limit(100).toList();
      List<User> accounts = Stream.generate(api::account).limit(20).toList();
      play();

      measure("nothing", 0, (node, client) -> {});
      measure(
          "4 clients flooding, and coming back when closed",
          4,
          (node, client) -> {
            try (RawSocket socket = new RawSocket(node, abusers.get(client))) {
              for (int frame = 0; frame < 1_000_000; frame++) {
                socket.send("{\"type\":\"ping\",\"id\":1}");
              }
            }
          });
      measure(
          "20 clients logging in without pause",
          20,
          (node, client) ->
              Api.credentials(
                      node.request().header("X-Forwarded-For", "198.51.100." + client),
                      accounts.get(client).name(),
                      User.PASSWORD)
                  .post("/sessions"));

      Queue<RawSocket> stalled = new ConcurrentLinkedQueue<>();
      AtomicInteger next = new AtomicInteger();
      measure(
          "100 clients who ask for 8 MB each and read nothing",
          1,
          (node, client) -> {
            int index = next.getAndIncrement();
            LockSupport.parkNanos(SPELL.toNanos() / 110);
            if (index < abusers.size()) {
              RawSocket socket = new RawSocket(node, abusers.get(index));
              stalled.add(socket);
              for (int request = 0; request < 450; request++) {
                socket.send("{\"type\":\"game.watch\",\"game\":\"" + longGame + "\"}");
              }
            }
          });

      String[] ids = abusers.stream().map(User::id).toArray(String[]::new);
      await()
          .atMost(Duration.ofMinutes(2))
          .until(
              () ->
                  server
                      .database()
                      .run("select 1 from presence where player_id = any(?)", (Object) ids)
                      .isEmpty());
      System.out.println("stalled clients, all dropped: " + stalled.size());
      stalled.forEach(IOUtils::closeQuietly);
      assertThat(server.log()).doesNotContain("OutOfMemory", "OutOfDirectMemory", " ERROR ");
    }
  }

  private void measure(String what, int clients, Abuse abuse) {
    long end = System.nanoTime() + SPELL.toNanos();
    List<CompletableFuture<Void>> running =
        IntStream.range(0, clients)
            .mapToObj(
                client ->
                    CompletableFuture.runAsync(
                        () -> {
                          while (System.nanoTime() < end) {
                            try {
                              abuse.commit(api, client);
                            } catch (IOException | AssertionError dropped) {
                              // As it should be.
                            }
                          }
                        },
                        task -> new Thread(task).start()))
            .toList();
    Samples shots = play();
    running.forEach(CompletableFuture::join);
    System.out.println("shot to opponent beside " + what + ", ms: " + shots);
  }

  /** Twenty shots a second, for one spell. */
  private Samples play() {
    Samples shots = new Samples();
    for (long end = System.nanoTime() + SPELL.toNanos(); System.nanoTime() < end; ) {
      try (TestSocket host = api.connect(api.guest());
          TestSocket visitor = api.connect(api.guest())) {
        Duel duel = Duel.start(host, visitor).place();
        for (int turn = 0; turn < 80 && System.nanoTime() < end; turn++) {
          LockSupport.parkNanos(50_000_000);
          TestSocket mover = duel.mover();
          int number = turn + 1;
          long start = System.nanoTime();
          mover.send(
              "game.fire",
              "game",
              duel.id(),
              "turn",
              number,
              "cells",
              List.of(Cell.of(99 - turn / 2).toString()));
          duel.other(mover).next("game.event", frame -> frame.at("/event/turn").asInt() == number);
          shots.addMillisSince(start);
        }
      }
    }
    return shots;
  }
}
