package dev.wardroom.socket;

import static java.util.concurrent.CompletableFuture.completedFuture;

import dev.wardroom.platform.Frame;
import dev.wardroom.platform.cluster.Mail;
import dev.wardroom.platform.concurrent.Workers;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.presence.Presence;
import io.quarkus.arc.All;
import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/**
 * Sends a socket its player's current state when it opens, and handles its mail afterwards. Runs in
 * the socket's queue.
 */
@Singleton
final class Briefing {
  private final List<BriefingPart> parts;
  private final String query;
  private final Map<String, SocketFeature.MailHandler> mailHandlers;
  private final SessionMonitor sessions;
  private final Presence presence;
  private final Sql sql;
  private final Workers workers;

  Briefing(
      @All List<SocketFeature> features,
      SessionMonitor sessions,
      Presence presence,
      Sql sql,
      Workers workers) {
    this.parts =
        features.stream()
            .flatMap(feature -> feature.briefing().stream())
            .sorted(Comparator.comparingInt(BriefingPart::order))
            .toList();
    this.query =
        parts.stream()
            .map(part -> "array(" + part.query() + ")")
            .collect(Collectors.joining(", ", "select ", " from (select ?::text as me) player"));
    this.mailHandlers =
        features.stream()
            .flatMap(feature -> feature.mailHandlers().entrySet().stream())
            .collect(Collectors.toUnmodifiableMap(Map.Entry::getKey, Map.Entry::getValue));
    this.sessions = sessions;
    this.presence = presence;
    this.sql = sql;
    this.workers = workers;
  }

  CompletableFuture<?> greet(Client client) {
    client.send(Frame.of("hello", client.whoAmI()));
    return presence
        .arrive(client.player().id())
        .thenCompose(online -> brief(client, part -> true))
        .thenRun(() -> client.send(Frame.of("synced", Map.of())));
  }

  CompletableFuture<?> deliver(Client client, Mail mail) {
    if (mail.equals(Mail.RESYNC)) {
      return brief(client, BriefingPart::repeated);
    }
    if (mail.kind().equals(Mail.FRAME)) {
      client.send(Frame.ofJson(mail.body()));
      return completedFuture(null);
    }
    // A node of a later release may send a kind that this one has no handler for.
    SocketFeature.MailHandler handler = mailHandlers.get(mail.kind());
    return handler == null ? completedFuture(null) : handler.handle(client, mail.body());
  }

  private CompletableFuture<?> brief(Client client, Predicate<BriefingPart> wanted) {
    // The session is checked again, in case of a logout between the upgrade and the mailbox
    // subscription.
    return sessions
        .check(client)
        .thenCompose(
            checked ->
                workers.call(() -> sql.query(query, this::rowsByPart, client.player().id()).get(0)))
        .thenCompose(rowsByPart -> sendInOrder(client, wanted, rowsByPart));
  }

  private CompletableFuture<?> sendInOrder(
      Client client, Predicate<BriefingPart> wanted, List<List<String>> rowsByPart) {
    CompletableFuture<?> sent = completedFuture(null);
    for (int index = 0; index < parts.size(); index++) {
      BriefingPart part = parts.get(index);
      List<String> rows = rowsByPart.get(index);
      if (!rows.isEmpty() && wanted.test(part)) {
        sent = sent.thenCompose(earlier -> part.sender().send(client, rows));
      }
    }
    return sent;
  }

  private List<List<String>> rowsByPart(ResultSet row) throws SQLException {
    List<List<String>> found = new ArrayList<>();
    for (int column = 1; column <= parts.size(); column++) {
      found.add(List.of((String[]) row.getArray(column).getArray()));
    }
    return found;
  }
}
