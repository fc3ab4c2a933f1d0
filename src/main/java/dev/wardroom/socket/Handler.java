package dev.wardroom.socket;

import java.util.Map;
import java.util.concurrent.CompletableFuture;

/** Carries out one type of command. It must not block. */
interface Handler {
  Map<String, Object> NOTHING = Map.of();

  /** Completes with the further fields of the {@code ok}, or fails with the refusal. */
  CompletableFuture<?> handle(Client client, Fields fields);

  /** For work whose result is not for the client. */
  static CompletableFuture<?> plainOk(CompletableFuture<?> work) {
    return work.thenApply(result -> NOTHING);
  }
}
