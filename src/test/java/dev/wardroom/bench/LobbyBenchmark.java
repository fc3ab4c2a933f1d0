package dev.wardroom.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import dev.wardroom.testing.Api;
import dev.wardroom.testing.ServerProcess;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * What one client in the lobby receives while 5,000 players are online and keep coming and going.
 */
class LobbyBenchmark {
  private static final int ONLINE = 5000;
  private static final int SECONDS = 40;
  private static final int CHURN_A_SECOND = 100;

  private final HttpClient http = HttpClient.newHttpClient();

  @Test
  void bytesASecond() {
    try (ServerProcess server = ServerProcess.forBenchmarks("1g").start()) {
      Api api = server.api();
      List<User> users =
          IntStream.range(0, ONLINE + CHURN_A_SECOND)
              .parallel()
              .mapToObj(index -> api.guest())
              .toList();
      List<WebSocket> online =
          new ArrayList<>(
              users.subList(0, ONLINE).stream()
                  .map(user -> connect(api, user, new WebSocket.Listener() {}))
                  .toList());
      List<User> order = new ArrayList<>(users);
      Queue<long[]> arrivals = new ConcurrentLinkedQueue<>();
      connect(api, api.guest(), counting(arrivals))
          .sendText("{\"type\":\"lobby.join\"}", true)
          .join();
      await()
          .atMost(TestSocket.PATIENCE)
          .until(() -> arrivals.stream().anyMatch(frame -> frame[1] > 4000));
      arrivals.clear();

      Random random = new Random(1);
      long start = System.nanoTime();
      for (int step = 0; step < SECONDS * CHURN_A_SECOND; step++) {
        LockSupport.parkNanos(start + step * 1_000_000_000L / CHURN_A_SECOND - System.nanoTime());
        // Every second leaver is a recent arrival, as those are the ones that the lists show.
        int leaver = step % 2 == 0 ? random.nextInt(ONLINE) : ONLINE - 1 - random.nextInt(200);
        online.remove(leaver).abort();
        order.add(order.remove(leaver));
        online.add(connect(api, order.get(ONLINE - 1), new WebSocket.Listener() {}));
        if (step % 5 == 0) {
          online
              .get(ONLINE - 1)
              .sendText(
                  step % 50 == 0 ? "{\"type\":\"queue.join\"}" : "{\"type\":\"game.open\"}", true)
              .join();
        }
      }
      double elapsed = (System.nanoTime() - start) / 1e9;

      Samples windows = new Samples();
      arrivals.forEach(
          from ->
              windows.add(
                  (double)
                      arrivals.stream()
                          .filter(
                              frame -> frame[0] >= from[0] && frame[0] - from[0] < 1_000_000_000L)
                          .mapToLong(frame -> frame[1])
                          .sum()));
      System.out.printf(
          "%s online, %.0f arrivals and departures a second: mean %.0f bytes a second; in any second %s%n",
          server.database().run("select count(distinct player_id) from online"),
          SECONDS * CHURN_A_SECOND / elapsed,
          arrivals.stream().mapToLong(frame -> frame[1]).sum() / elapsed,
          windows);
      assertThat(windows.max()).isLessThanOrEqualTo(5000);
    }
  }

  private WebSocket connect(Api api, User user, WebSocket.Listener listener) {
    return http.newWebSocketBuilder()
        .header("Authorization", "Bearer " + user.token())
        .buildAsync(URI.create("ws://127.0.0.1:" + api.port() + "/ws/v1"), listener)
        .join();
  }

  private static WebSocket.Listener counting(Queue<long[]> arrivals) {
    return new WebSocket.Listener() {
      @Override
      public CompletionStage<?> onText(WebSocket socket, CharSequence text, boolean last) {
        arrivals.add(
            new long[] {
              System.nanoTime(), text.toString().getBytes(StandardCharsets.UTF_8).length
            });
        socket.request(1);
        return null;
      }
    };
  }
}
