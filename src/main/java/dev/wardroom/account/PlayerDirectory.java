package dev.wardroom.account;

import dev.wardroom.account.name.PlayerName;
import dev.wardroom.platform.http.Cursor;
import dev.wardroom.platform.http.Page;
import dev.wardroom.platform.http.Paging;
import dev.wardroom.rules.Named;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;

/** Lists every player, for admins. Callers check the permissions. */
@ApplicationScoped
@Transactional
public class PlayerDirectory {

  /** Which players to list. */
  public enum Filter implements Named {
    ALL("true"),
    ACCOUNTS("kind = ACCOUNT"),
    GUESTS("kind = GUEST"),
    BOTS("kind = BOT"),
    STAFF("(role <> PLAYER or providedRole <> PLAYER)"),
    SANCTIONED("(banReason is not null or offBoards or mutedUntil > current_timestamp)");

    private final String condition;

    Filter(String condition) {
      this.condition = condition;
    }
  }

  private final PlayerManagement management;

  PlayerDirectory(PlayerManagement management) {
    this.management = management;
  }

  /**
   * Returns the players whose name contains the text, in any case, or whose id it is. The newest
   * come first. It reads the whole table.
   */
  public Page<PlayerManagement.Details> search(String text, Filter filter, Paging paging) {
    Optional<String> part = text.isBlank() ? Optional.of("") : PlayerName.lookupKey(text);
    if (part.isEmpty()) {
      return Page.whole(List.of());
    }
    Cursor before = paging.start().orElse(Cursor.LATEST);
    List<PlayerRow> rows =
        PlayerRow.<PlayerRow>find(
                "deletedAt is null and kind in (GUEST, ACCOUNT, BOT) and "
                    + filter.condition
                    + " and (locate(?1, foldedName) > 0 or id = ?2)"
                    + " and (createdAt, id) < (?3, ?4) order by createdAt desc, id desc",
                part.get(),
                text.strip(),
                before.time(),
                before.id())
            .range(0, paging.size())
            .list();
    return Page.cut(rows, paging.size(), row -> Cursor.at(row.createdAt, row.id))
        .map(management::details);
  }
}
