package dev.wardroom.admin;

import dev.wardroom.account.PlayerDeleted;
import dev.wardroom.account.Players;
import dev.wardroom.account.session.Session;
import dev.wardroom.platform.Ids;
import dev.wardroom.platform.PlainText;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.NewestFirst;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Explanation.Term;
import dev.wardroom.rules.Player;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.enterprise.event.Observes;
import jakarta.transaction.Transactional;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The audit log of moderation. An entry is written in the same transaction as its action. */
@ApplicationScoped
@Transactional
class ModerationLog {

  record Entry(
      String id,
      long at,
      @Nullable Player moderator,
      ModerationEntry.Action action,
      @Nullable Player player,
      String detail,
      String reason) {}

  private final Players players;
  private final DatabaseClock clock;

  ModerationLog(Players players, DatabaseClock clock) {
    this.players = players;
    this.clock = clock;
  }

  /**
   * Writes an entry and returns the reason as stored. Throws a {@code Problem} if the reason is
   * invalid.
   */
  String record(
      Session moderator,
      ModerationEntry.Action action,
      @Nullable String playerId,
      String detail,
      String reason) {
    ModerationEntry entry = new ModerationEntry();
    entry.id = Ids.next();
    entry.moderatorId = moderator.player().id();
    entry.action = action;
    entry.playerId = playerId;
    entry.detail = detail;
    entry.reason = PlainText.line(reason, new Term("justification", "reason"), Reports.MAX_REASON);
    entry.createdAt = clock.now();
    entry.persist();
    return entry.reason;
  }

  /** Newest first. */
  Page<Entry> page(Paging paging) {
    Page<ModerationEntry> page =
        NewestFirst.page(
            ModerationEntry.class, "true", paging, row -> Cursor.at(row.createdAt, row.id));
    Map<String, Player> names =
        players.byIds(
            page.items().stream()
                .flatMap(row -> Stream.of(row.moderatorId, row.playerId))
                .filter(Objects::nonNull)
                .toList());
    return page.map(
        row ->
            new Entry(
                row.id,
                row.createdAt.toEpochMilli(),
                names.get(row.moderatorId),
                row.action,
                names.get(row.playerId),
                row.detail,
                row.reason));
  }

  /** Removes a deleted player's old and new names from rename entries, and keeps the entries. */
  void eraseNames(@Observes PlayerDeleted deleted) {
    ModerationEntry.update(
        "detail = '' where playerId = ?1 and action = RENAME", deleted.playerId());
  }
}
