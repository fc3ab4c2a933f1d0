package dev.wardroom.testing;

import io.restassured.response.Response;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Sends requests at the same moment. */
public final class AtOnce {
  private AtOnce() {}

  /** Returns the status of each answer. The function gets the number of its request. */
  public static List<Integer> statuses(int count, IntFunction<Response> request) {
    ExecutorService threads = Executors.newFixedThreadPool(count);
    try {
      return IntStream.range(0, count)
          .mapToObj(
              index ->
                  CompletableFuture.supplyAsync(() -> request.apply(index).statusCode(), threads))
          .toList()
          .stream()
          .map(CompletableFuture::join)
          .toList();
    } finally {
      threads.shutdown();
    }
  }
}
