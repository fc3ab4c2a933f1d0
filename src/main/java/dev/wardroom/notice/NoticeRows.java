package dev.wardroom.notice;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.type.TypeReference;
import dev.wardroom.account.Players;
import dev.wardroom.platform.Json;
import dev.wardroom.platform.database.Sql;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Map;

/** Reads a {@link Notice} from a query that joins the table to the player whom it is about. */
final class NoticeRows {
  /** Further columns may follow these, from {@link #NEXT_COLUMN} on. */
  static final String COLUMNS =
      """
      notice.id, notice.kind, notice.created_at, notice.read, notice.game_id, notice.details,
      other.id, other.name, other.kind""";

  static final int NEXT_COLUMN = 10;
  static final String WITH_OTHER = " left join player other on other.id = other_id ";

  private static final TypeReference<Map<String, Object>> DETAILS = new TypeReference<>() {};

  private NoticeRows() {}

  static Notice read(ResultSet row) throws SQLException {
    try {
      return new Notice(
          row.getString(1),
          row.getString(2),
          Sql.millis(row, 3),
          row.getBoolean(4),
          row.getString(5),
          row.getString(7) == null ? null : Players.read(row, 7),
          Json.mapper().readValue(row.getString(6), DETAILS));
    } catch (JsonProcessingException e) {
      throw new IllegalStateException("A notice's details are not an object", e);
    }
  }
}
