package dev.wardroom.notice.outbox;

import dev.wardroom.platform.database.Sql;
import dev.wardroom.rules.Named;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whether mail and push work, judged by the last attempt on any node. */
@Singleton
public final class ChannelHealth {
  public enum State implements Named {
    OFF,
    UNTRIED,
    WORKING,
    FAILING
  }

  /** {@code at} is the time of the last attempt, and {@code cause} is why it failed. */
  public record Report(State state, @Nullable Long at, @Nullable String cause) {}

  private final List<Sender> senders;
  private final Sql sql;

  ChannelHealth(@All List<Sender> senders, Sql sql) {
    this.senders = senders;
    this.sql = sql;
  }

  public Report of(String channel) {
    if (senders.stream()
        .noneMatch(sender -> sender.channel().equals(channel) && sender.isEnabled())) {
      return new Report(State.OFF, null, null);
    }
    return sql
        .query(
            "select at, failure from last_delivery where channel = ?",
            row ->
                new Report(
                    row.getString(2) == null ? State.WORKING : State.FAILING,
                    Sql.millis(row, 1),
                    row.getString(2)),
            channel)
        .stream()
        .findAny()
        .orElse(new Report(State.UNTRIED, null, null));
  }

  /** A recipient who has gone says nothing about the channel. */
  void record(String channel, SendResult result) {
    if (result.status() != SendResult.Status.GONE) {
      sql.update(
          """
          insert into last_delivery values (?, now(), ?)
          on conflict (channel) do update set at = excluded.at, failure = excluded.failure""",
          channel,
          result.status() == SendResult.Status.SENT ? null : result.cause());
    }
  }
}
