package dev.wardroom.admin;

import static java.util.Objects.requireNonNull;

import dev.wardroom.account.PlayerData;
import dev.wardroom.account.PlayerDeleted;
import dev.wardroom.account.Players;
import dev.wardroom.account.session.Session;
import dev.wardroom.chat.Chat;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.PlainText;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.NewestFirst;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Explanation.Term;
import dev.wardroom.rules.Player;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Players' reports to the moderators about other players. */
@ApplicationScoped
@Transactional
class Reports implements PlayerData {
  static final int MAX_REASON = 500;

  /** A report as its sender may see it. */
  record Sent(String reason, long at) {}

  record Open(
      String id, Player reporter, Player player, @Nullable String text, String reason, long at) {}

  private final Players players;
  private final Chat chat;
  private final DatabaseClock clock;

  Reports(Players players, Chat chat, DatabaseClock clock) {
    this.players = players;
    this.chat = chat;
    this.clock = clock;
  }

  void aboutPlayer(Player reporter, String name, String reason) {
    file(reporter, players.byNameOrId(name), null, reason);
  }

  void aboutMessage(Player reporter, String messageId, String reason) {
    Chat.Message message = chat.readBy(reporter, messageId);
    file(reporter, message.from(), message.text(), reason);
  }

  /** Returns the open reports, newest first. */
  Page<Open> open(Paging paging) {
    Page<Report> page =
        NewestFirst.page(
            Report.class, "not closed", paging, row -> Cursor.at(row.createdAt, row.id));
    Map<String, Player> names =
        players.byIds(
            page.items().stream().flatMap(row -> Stream.of(row.reporterId, row.playerId)).toList());
    return page.map(
        row ->
            new Open(
                row.id,
                requireNonNull(names.get(row.reporterId)),
                requireNonNull(names.get(row.playerId)),
                row.message,
                row.reason,
                row.createdAt.toEpochMilli()));
  }

  int countOpen() {
    return (int) Report.count("not closed");
  }

  /** Closes a report, and returns the id of the reported player. */
  String close(String id) {
    Report report =
        Optional.of(id)
            .filter(Ids::wellFormed)
            .flatMap(key -> Report.<Report>findByIdOptional(key))
            .orElseThrow(
                () ->
                    new Problem(
                        AdminError.UNKNOWN_REPORT,
                        "no-such-report",
                        "There is no report {id:quoted}.",
                        id));
    Report.update("closed = true where id = ?1", id);
    return report.playerId;
  }

  List<Sent> sentBy(Player reporter) {
    return Report.<Report>list("reporterId = ?1 order by createdAt", reporter.id()).stream()
        .map(row -> new Sent(row.reason, row.createdAt.toEpochMilli()))
        .toList();
  }

  @Override
  public void export(Session session, Sections sections) {
    sections.value("reports", () -> sentBy(session.player()));
  }

  void erase(@Observes PlayerDeleted deleted) {
    Report.delete("reporterId = ?1 or playerId = ?1", deleted.playerId());
  }

  private void file(Player reporter, Player player, @Nullable String message, String reason) {
    if (reporter.id().equals(player.id())) {
      throw new Problem(ErrorCode.NOT_YOURSELF, "report", "You cannot report yourself.");
    }
    players.lockExisting(List.of(reporter.id(), player.id()));
    Report report = new Report();
    report.id = Ids.next();
    report.reporterId = reporter.id();
    report.playerId = player.id();
    report.message = message;
    report.reason = PlainText.line(reason, new Term("justification", "reason"), MAX_REASON);
    report.createdAt = clock.now();
    report.persist();
  }
}
