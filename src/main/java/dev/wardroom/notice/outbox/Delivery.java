package dev.wardroom.notice.outbox;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * One message for one recipient.
 *
 * @param channel the {@link Sender#channel} that sends it
 * @param playerId whose message it is. Deleting that player drops it
 * @param recipient what the sender needs to find the address, such as a subscription's id
 * @param noticeId the notice that it tells of, if any. It is dropped once that needs no telling
 * @param payload what the sender needs to make the message. Backups include it, so make any secret
 *     in it only when it is sent
 * @param expiresAt when to give up
 */
public record Delivery(
    String channel,
    String playerId,
    String recipient,
    @Nullable String noticeId,
    String payload,
    Instant expiresAt) {}
