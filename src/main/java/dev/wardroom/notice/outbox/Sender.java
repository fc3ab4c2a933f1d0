package dev.wardroom.notice.outbox;

import java.util.concurrent.CompletableFuture;

/** A bean that sends the outbox's messages of one channel. Every one is found at start-up. */
public interface Sender {
  /** One lower-case word, which is stored with each message and labels the metrics. */
  String channel();

  /** A node leaves the messages of a channel that it has not been set up for to other nodes. */
  boolean isEnabled();

  /**
   * Starts one attempt. It runs on the outbox's job with no transaction, so it may use the database
   * but must not wait for the network. A future that fails, or is not complete within the outbox's
   * time limit, counts as {@link SendResult#failed}.
   */
  CompletableFuture<SendResult> send(Delivery delivery);

  /** Runs in the transaction that records an attempt's result. */
  default void onResult(Delivery delivery, SendResult result) {}
}
