package dev.wardroom.notice.push;

import dev.wardroom.notice.Notice;
import dev.wardroom.notice.UnseenNotices;
import dev.wardroom.notice.outbox.Delivery;
import dev.wardroom.notice.outbox.Outbox;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.Settings;
import dev.wardroom.platform.limits.Rate;
import dev.wardroom.platform.limits.RateLimits;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Queues a push of each unseen notice, for each of its player's browsers. */
@Singleton
final class NoticePushes {
  /**
   * Another player decides how often chat and challenges come, so those must not ring without end.
   */
  private static final Rate FROM_ONE_PLAYER =
      new Rate("pushes", 12, Duration.ofHours(1), "pushes on one topic");

  /** The outbox's payload. The browser is sent the notice alone. */
  record Message(String topic, Notice notice) {}

  private final PushSubscriptions subscriptions;
  private final Outbox outbox;
  private final RateLimits limits;
  private final boolean enabled;

  NoticePushes(
      PushSubscriptions subscriptions, Outbox outbox, RateLimits limits, Settings settings) {
    this.subscriptions = subscriptions;
    this.outbox = outbox;
    this.limits = limits;
    this.enabled = settings.push();
  }

  void queue(@Observes UnseenNotices event) {
    if (!enabled) {
      return;
    }
    Map<String, List<PushSubscriptions.Owner>> browsers =
        subscriptions
            .among(event.all().stream().map(UnseenNotices.Unseen::playerId).toList())
            .stream()
            .collect(Collectors.groupingBy(PushSubscriptions.Owner::playerId));
    List<Delivery> deliveries = new ArrayList<>();
    for (UnseenNotices.Unseen unseen : event.all()) {
      List<PushSubscriptions.Owner> owned = browsers.get(unseen.playerId());
      if (owned == null || isTooFrequent(unseen)) {
        continue;
      }
      String payload = Json.write(new Message(unseen.topic(), unseen.notice()));
      for (PushSubscriptions.Owner browser : owned) {
        deliveries.add(
            new Delivery(
                PushSender.CHANNEL,
                unseen.playerId(),
                browser.sessionId(),
                unseen.notice().id(),
                payload,
                unseen.sendUntil()));
      }
    }
    outbox.addAll(deliveries);
  }

  private boolean isTooFrequent(UnseenNotices.Unseen unseen) {
    return !unseen.isOnGame()
        && !limits.of(FROM_ONE_PLAYER, unseen.playerId() + " " + unseen.topic()).trySpend();
  }
}
