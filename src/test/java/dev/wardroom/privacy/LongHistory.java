package dev.wardroom.privacy;

import static dev.wardroom.testing.Api.credentials;
import static dev.wardroom.testing.Api.json;

import dev.wardroom.platform.Ids;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import java.util.List;

/** A player with one rated match that was really played, and many older copies of it. */
public record LongHistory(User player, User opponent, String game, TestDatabase database) {
  public static LongHistory of(int copies, Api api, TestDatabase database) {
    User player =
        User.of(
            json(
                credentials(api.request(), "Leaver" + Ids.next(), User.PASSWORD).post("/accounts"),
                201));
    User opponent = api.account();
    try (TestSocket host = api.connect(player);
        TestSocket visitor = api.connect(opponent)) {
      Duel duel = Duel.start(host, visitor, "rated", true).place();
      duel.winBy(host);
      LongHistory history = new LongHistory(player, opponent, duel.id(), database);
      history.copyRows(
          "game", "id", "'created_at', original.created_at - n * interval '1 hour',", copies);
      history.copyRows("match_seat", "game_id", "", copies);
      return history;
    }
  }

  private void copyRows(String table, String key, String moreChanges, int copies) {
    database.run(
        """
        insert into %1$s select copy.* from %1$s original, generate_series(1, ?) n,
          jsonb_populate_record(original, jsonb_build_object(%3$s
            '%2$s', left(original.%2$s, 5) || lpad(n::text, 5, '0'),
            'ended_at', original.ended_at - n * interval '1 hour')) copy
        where original.%2$s = ?"""
            .formatted(table, key, moreChanges),
        copies,
        game);
  }

  /** The id of a copy. The higher its number, the older it is. */
  String copy(int number) {
    return "%s%05d".formatted(game.substring(0, 5), number);
  }

  Response delete(Api api) {
    return api.as(player, "password", User.PASSWORD).post("/me/deletion");
  }

  List<String> gamesWithTheName() {
    return database.run(
        "select id from game where position(convert_to(?, 'UTF8') in log) > 0", player.name());
  }

  boolean isErased() {
    return !database.run("select id from player where id = ? and erased", player.id()).isEmpty();
  }
}
