package dev.wardroom.history;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Fleet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Setup;
import dev.wardroom.store.GameLog;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class RecordsTest extends OnServer {

  private JsonNode resign(TestSocket winner, TestSocket loser, Object... terms) {
    Duel duel = Duel.start(winner, loser, terms);
    loser.ok("game.resign", "game", duel.id());
    return api.get("/matches/{id}", duel.id());
  }

  private JsonNode me(User user, String board) {
    return Api.json(api.as(user).get(board), 200).get("me");
  }

  private List<JsonNode> allPages(String path) {
    List<JsonNode> items = new ArrayList<>();
    for (String after = ""; after != null; ) {
      JsonNode page = api.get(path + "limit=2&after=" + after);
      page.get("items").forEach(items::add);
      after = page.get("next").textValue();
    }
    return items;
  }

  @Test
  void aClubOfFiveIsRankedByScoreAcrossPages() {
    List<TestSocket> club = Stream.generate(() -> account(api)).limit(5).toList();
    for (int one = 0; one < club.size(); one++) {
      for (int other = one + 1; other < club.size(); other++) {
        resign(club.get(one), club.get(other), "rated", true, "ruleset", "sea-battle");
      }
    }

    List<JsonNode> board = allPages("/leaderboard?ruleset=sea-battle&");

    assertThat(board)
        .extracting(entry -> entry.get("rank").asInt())
        .isEqualTo(IntStream.rangeClosed(1, board.size()).boxed().toList());
    assertThat(board)
        .isSortedAccordingTo(Comparator.comparingDouble(entry -> -entry.get("score").asDouble()));
    for (TestSocket member : club) {
      assertThat(board).contains(me(member.user(), "/leaderboard?ruleset=sea-battle&limit=1"));
    }
  }

  @Test
  void anUnratedMatchSaysWhy() {
    TestSocket one = account(api);
    TestSocket other = account(api);
    Duel aborted = Duel.start(one, other, "rated", true);
    one.ok("game.abort", "game", aborted.id());
    String cpu = one.ok("game.open", "level", "line").get("game").asText();
    one.ok("game.resign", "game", cpu);

    assertThat(
            List.of(
                api.get("/matches/{id}", aborted.id()),
                api.get("/matches/{id}", cpu),
                resign(one, other),
                resign(one, guest(api))))
        .extracting(match -> match.get("unratedReason").asText())
        .containsExactly("aborted", "cpu", "casual", "guest");
    assertThat(me(one.user(), "/leaderboard").isNull()).isTrue();
  }

  @Test
  void repeatedQuickResignationsStopCountingButRealGamesDoNot() {
    TestSocket farmer = account(api);
    TestSocket helper = account(api);

    assertThat(
            Stream.generate(
                    () -> resign(farmer, helper, "rated", true).get("unratedReason").textValue())
                .limit(5))
        .containsExactly(null, null, null, "repeated", "repeated");
    assertThat(resign(helper, farmer, "rated", true).get("rated").asBoolean()).isFalse();

    Duel real = Duel.start(farmer, helper, "rated", true).place().miss(20);
    helper.ok("game.resign", "game", real.id());
    assertThat(api.get("/matches/{id}", real.id()).get("rated").asBoolean()).isTrue();
    assertThat(me(farmer.user(), "/leaderboard").get("games").asInt()).isEqualTo(4);
  }

  @Test
  void thisMonthsBoardHasOnlyThisMonthsGamesAndIdlenessWidensTheNextUpdate() {
    TestSocket idle = account(api);
    TestSocket active = account(api);
    resign(idle, account(api), "rated", true);
    resign(active, account(api), "rated", true);
    database.run(
        "update standing set month = month - interval '1 year', aged_at = aged_at - interval '1 year' where player_id = ?",
        idle.user().id());
    assertThat(me(idle.user(), "/leaderboard?period=month").isNull()).isTrue();

    resign(idle, account(api), "rated", true);
    resign(active, account(api), "rated", true);

    assertThat(me(idle.user(), "/leaderboard?period=month").get("games").asInt()).isEqualTo(1);
    assertThat(allPages("/leaderboard?period=month&"))
        .contains(me(idle.user(), "/leaderboard?period=month"));
    assertThat(me(idle.user(), "/leaderboard?period=all").get("games").asInt()).isEqualTo(2);
    assertThat(me(idle.user(), "/leaderboard").get("deviation").asDouble())
        .isGreaterThan(me(active.user(), "/leaderboard").get("deviation").asDouble() + 5);
  }

  @Test
  void theCpuBoardListsAGuestAfterOneGameAndCountsAnAbortAfterAShotAsALoss() {
    TestSocket player = guest(api);
    String board = "/leaderboard/cpu?level=random";
    String untouched = player.ok("game.open", "level", "random").get("game").asText();
    player.ok("game.abort", "game", untouched);
    assertThat(me(player.user(), board).isNull()).isTrue();

    String dodged = player.ok("game.open", "level", "random").get("game").asText();
    Duel.place(player, dodged);
    Duel.fire(player, Duel.awaitTurn(player, dodged), List.of("A1"));
    player.ok("game.abort", "game", dodged);
    assertThat(me(player.user(), board).get("games").asInt()).isEqualTo(1);
    assertThat(api.request().get("/players/{name}/matches.csv", player.user().name()).asString())
        .contains(",loss,aborted,1,", ",none,aborted,0,");

    String won = player.ok("game.open", "level", "random").get("game").asText();
    Duel.place(player, won);
    // The test reads the fleet from the row, as a hint would keep the game off the board.
    Duel.playCpu(player, won, Fleets.targets(cpusFleet(won), true));

    JsonNode entry = me(player.user(), board);
    assertThat(
            Stream.of("games", "wins", "winRate", "fewestShots")
                .map(field -> entry.get(field).asText()))
        .containsExactly("2", "1", "0.5", "17");
    assertThat(allPages(board + "&")).contains(entry);
    assertThat(me(player.user(), "/leaderboard/cpu?level=density").isNull()).isTrue();
  }

  private Fleet cpusFleet(String game) {
    byte[] log =
        HexFormat.of()
            .parseHex(
                database.run("select encode(log, 'hex') from game where id = ?", game).get(0));
    Setup setup = new Setup(game, Games.casual(Ruleset.CLASSIC), false, Seat.HOST, 0);
    return ((Event.Placed) GameLog.decode(setup, log).events().get(2)).fleet();
  }

  @Test
  void aProfileAddsUpThePlayersMatchesAndExportsThem() {
    TestSocket player = account(api);
    TestSocket rival =
        connect(
            api,
            User.of(
                Api.json(
                    Api.credentials(api.request(), "-Zoë 1", User.PASSWORD).post("/accounts"),
                    201)));
    String name = player.user().name();
    Duel sunk = Duel.start(player, rival, "rated", true).place();
    sunk.winBy(player);
    List<String> ids =
        Stream.of(
                resign(player, rival, "rated", true),
                resign(rival, player),
                resign(player, guest(api)))
            .map(match -> match.get("id").asText())
            .toList();
    List<String> newestFirst = List.of(ids.get(2), ids.get(1), ids.get(0), sunk.id());

    JsonNode profile = api.get("/players/{name}", name);
    assertThat(profile.get("people"))
        .hasToString(
            "{\"games\":4,\"wins\":3,\"losses\":1,\"averageShotsToWin\":17.0,\"streak\":1,\"bestStreak\":2}");
    assertThat(api.get("/players/{name}/ratings", name).findValuesAsText("rating"))
        .containsExactly(profile.at("/ratings/0/rating").asText(), "1662.31");
    assertThat(api.get("/players/{name}/versus/{other}", name, "-zoë 1"))
        .hasToString("{\"games\":3,\"wins\":2,\"losses\":1}");
    assertThat(api.get("/players/{name}/versus/{other}", "-zoë 1", name))
        .hasToString("{\"games\":3,\"wins\":1,\"losses\":2}");
    assertThat(profile.at("/ratings/0/rank"))
        .isEqualTo(me(player.user(), "/leaderboard").get("rank"));
    assertThat(allPages("/players/" + name + "/matches?"))
        .extracting(match -> match.get("id").asText())
        .isEqualTo(newestFirst);
    assertThat(
            api.request()
                .get("/players/{name}/matches.jsonl", name)
                .asString()
                .lines()
                .map(Api::parse))
        .containsExactlyElementsOf(
            newestFirst.stream().map(id -> api.get("/matches/{id}", id)).toList());
    List<String> rows =
        api.request().get("/players/{name}/matches.csv", name).asString().lines().toList();
    assertThat(rows).hasSize(5).first().asString().startsWith("\uFEFFid,ended_at,");
    assertThat(rows.get(4))
        .startsWith(sunk.id())
        .contains(",classic,\"'-Zoë 1\",win,sunk,17,")
        .endsWith(
            ",true,1500.0,1662.31,"
                + rows.get(4).split(",", -1)[1].substring(0, 19).replace('T', ' '));
  }

  @Test
  void aCrowdWithManyTiesIsRankedExactlyOnEveryPageBeforeAndAfterItIsFolded() {
    User member = api.account();
    String crowd =
        "(select id from player where name like 'crowd %' or id = '" + member.id() + "')";
    database.run(
        """
        insert into player (id, name, kind, folded_name, shape, folded_shape, created_at, ban_reason)
        select 'crowd' || n, name, 'ACCOUNT', name, name, name, now(), case when n % 9 = 0 then 'test' end
        from generate_series(10001, 10600) n, concat('crowd ', n) name""");
    try {
      database.run(
          "insert into cpu_standing (player_id, ruleset, level, games, wins, score)"
              + " select id, 'COMPACT', 'risky', 1, 0, -1000 * (ascii(right(id, 1)) % 2) from "
              + crowd
              + " crowd");
      assertCrowdsBoardIsExact(member);

      eventually()
          .until(
              () ->
                  database
                          .run(
                              "select players from rank_band where board = row('COMPACT', false, null::date, 'risky')::board")
                          .size()
                      > 1);
      database.run(
          "update player set ban_reason = case when ban_reason is null then 'test' end where id like 'crowd%7'");
      assertCrowdsBoardIsExact(member);
    } finally {
      database.run("delete from cpu_standing where player_id in " + crowd);
      database.run("delete from player where name like 'crowd %'");
    }
  }

  private void assertCrowdsBoardIsExact(User member) {
    String board = "/leaderboard/cpu?ruleset=compact&level=risky&limit=100";
    List<JsonNode> entries = new ArrayList<>();
    for (String after = ""; after != null; ) {
      JsonNode page = api.get(board + "&after=" + after);
      page.get("items").forEach(entries::add);
      after = page.get("next").textValue();
    }
    assertThat(entries)
        .extracting(entry -> entry.get("rank") + " " + entry.at("/player/id").asText())
        .hasSizeGreaterThan(400)
        .isEqualTo(
            database.run(
                """
                select row_number() over (order by score desc, id desc) || ' ' || id
                from cpu_standing join player on id = player_id
                where ruleset = 'COMPACT' and level = 'risky' and ban_reason is null order by score desc, id desc"""));
    assertThat(entries).contains(me(member, board));
  }
}
