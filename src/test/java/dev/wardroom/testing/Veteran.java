package dev.wardroom.testing;

/** A player with a long history, which is one real game and its copies. */
public record Veteran(User user, String game) {

  public static Veteran on(ServerProcess server, int matches) {
    Api api = server.api();
    try (TestSocket host = api.connect(api.account());
        TestSocket visitor = api.connect(api.account())) {
      Duel duel = Duel.start(host, visitor).place().miss(60);
      duel.winBy(host);
      server
          .database()
          .run(
              """
              with ids as (select left(?, 4) || lpad(n::text, 6, '0') as id from generate_series(2, ?) n),
              games as (insert into game select copy.*
                        from game, ids, jsonb_populate_record(game, jsonb_build_object('id', ids.id)) copy
                        where game.id = ?)
              insert into match_seat select copy.*
              from match_seat, ids, jsonb_populate_record(match_seat, jsonb_build_object('game_id', ids.id)) copy
              where match_seat.game_id = ?""",
              duel.id(),
              matches,
              duel.id(),
              duel.id());
      server.database().run("analyze");
      return new Veteran(host.user(), duel.id());
    }
  }

  /** The path of one of their files, such as {@code matches.csv}. */
  public String path(String file) {
    return "/api/v1/players/" + user.name() + "/" + file;
  }
}
