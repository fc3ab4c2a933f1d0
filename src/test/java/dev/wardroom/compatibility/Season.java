package dev.wardroom.compatibility;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.bot.Level;
import dev.wardroom.compatibility.Question.Kind;
import dev.wardroom.rules.Cell;
import dev.wardroom.rules.CellSet;
import dev.wardroom.rules.Ruleset;
import dev.wardroom.rules.Terms;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.Duel;
import dev.wardroom.testing.Shell;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.restassured.response.Response;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;

/** Fills a new server with some of everything that it stores, and notes how to see each thing. */
final class Season {
  private static final int SLOW = Terms.MAX_TURN_SECONDS;
  private static final List<String> ROW_BY_ROW =
      CellSet.ALL.toList().stream().map(Cell::toString).toList();

  private final Api api;
  private final TestSocket ann;
  private final TestSocket ben;
  private final TestSocket cora;
  private final TestSocket bot;
  private final TestSocket otherBot;
  private final TestSocket guest;
  private final List<TestSocket> sockets = new ArrayList<>();
  private final List<Question> questions = new ArrayList<>();

  private Season(Api api) {
    this.api = api;
    ann = register("Ann");
    ben = register("Bén 海");
    cora = register("Cora O'Hara");
    bot = connect(api.bot(ann.user()));
    otherBot = connect(api.bot(cora.user()));
    guest = connect(api.guest());
  }

  /** When this returns, everybody has left. */
  static Season play(Api api, Shell wardroom) {
    Season season = new Season(api);
    wardroom.run("admin", "role", season.cora.user().name(), "admin").exited(0);
    Iterator<Level> levels = EnumSet.range(Level.LINE, Level.ADMIRAL).iterator();
    for (Ruleset ruleset : Ruleset.values()) {
      season.finishGames(ruleset.id());
      season.finishCpuGames(ruleset.id(), levels.next());
      season.beginGames(ruleset.id());
    }
    season.playAsGuestAndBots();
    season.leaveForGood();
    season.chatAndQuarrel();
    season.noteProfilesAndLeaderboards();
    season.sockets.forEach(TestSocket::close);
    return season;
  }

  Fixture.Logins logins(long recordedAt) {
    return new Fixture.Logins(
        recordedAt,
        User.PASSWORD,
        List.of(ann.user(), ben.user(), cora.user()),
        List.of(bot.user(), otherBot.user()),
        guest.user());
  }

  List<Answer> answers() {
    try (Club club = new Club(api, logins(0).all())) {
      return questions.stream().map(each -> Answer.of(each, club.ask(each))).toList();
    }
  }

  private void finishGames(String ruleset) {
    Duel sunk = underWay(Duel.start(ann, ben, "ruleset", ruleset, "rated", true));
    Moves.winBy(sunk, sunk.mover());
    finished(ann, sunk.id(), "sunk");

    Duel resigned = underWay(Duel.start(ben, ann, "ruleset", ruleset));
    ann.ok("game.resign", "game", resigned.id());
    finished(ann, resigned.id(), "resigned");

    Duel aborted = Duel.start(ann, ben, "ruleset", ruleset, "rated", true);
    Moves.place(ben, aborted.id());
    ann.ok("game.abort", "game", aborted.id());
    finished(ann, aborted.id(), "aborted");

    Duel late =
        underWay(
            Duel.start(
                ann,
                ben,
                "ruleset",
                ruleset,
                "rated",
                true,
                "turnSeconds",
                Terms.MIN_TURN_SECONDS));
    finished(ann, late.id(), "timeout");

    String closed = open(cora, "ruleset", ruleset);
    cora.ok("game.abort", "game", closed);
    finished(cora, closed, "aborted");
  }

  private void finishCpuGames(String ruleset, Level level) {
    String assisted = againstCpu(ann, ruleset, level);
    ann.ok("game.hint", "game", assisted, "hint", "heatmap");
    Moves.peekAndFinish(ann, assisted);
    finished(ann, assisted, "sunk");

    String remembered = againstCpu(ann, ruleset, Level.ADMIRAL);
    assertThat(ann.game(remembered, any -> true).findValue("memory")).isNotEmpty();
    exchangeShotsWithCpu(ann, remembered);
    ann.ok("game.resign", "game", remembered);
    finished(ann, remembered, "resigned");
  }

  private void beginGames(String ruleset) {
    String waiting = open(cora, "ruleset", ruleset, "turnSeconds", SLOW, "private", true);
    unfinished(waiting, cora);
    note(ben, Kind.GET, "/invitations/" + waiting);

    Duel placing = Duel.start(ben, cora, "ruleset", ruleset, "turnSeconds", SLOW);
    Moves.place(ben, placing.id());
    unfinished(placing.id(), ben, cora);

    Duel playing =
        underWay(Duel.start(ann, ben, "ruleset", ruleset, "rated", true, "turnSeconds", SLOW));
    unfinished(playing.id(), ann, ben);
    ann.ok("chat.send", "game", playing.id(), "text", "Your move.");
    note(ben, Kind.CHAT, playing.id());

    String admiral = againstCpu(ann, ruleset, Level.ADMIRAL);
    exchangeShotsWithCpu(ann, admiral);
    unfinished(admiral, ann);
  }

  private void playAsGuestAndBots() {
    Duel bots = underWay(Duel.start(bot, otherBot, "rated", true, "turnSeconds", SLOW));
    otherBot.ok("game.resign", "game", bots.id());
    finished(bot, bots.id(), "resigned");
    bot.ok("game.rematch", "game", bots.id());
    String rematch = otherBot.ok("game.rematch", "game", bots.id()).get("game").asText();
    unfinished(underWay(Duel.of(rematch, bot, otherBot)).id(), bot, otherBot);

    // Only a win without a hint fills every column of a CPU leaderboard.
    for (boolean won = false; !won; ) {
      String game = againstCpu(guest, "classic", Level.RANDOM);
      won = Duel.playCpu(guest, game, ROW_BY_ROW).get("winner").asInt() == 0;
      finished(guest, game, "sunk");
    }
    note(guest, Kind.GET, "/leaderboard/cpu?level=random");
    String game = againstCpu(guest, "classic", Level.DENSITY);
    exchangeShotsWithCpu(guest, game);
    unfinished(game, guest);
  }

  private void leaveForGood() {
    TestSocket leaver = register("Eli");
    Duel duel = underWay(Duel.start(cora, leaver, "rated", true));
    done(api.as(leaver.user(), "password", User.PASSWORD).post("/me/deletion"));
    finished(cora, duel.id(), "resigned");
  }

  private void chatAndQuarrel() {
    TestSocket pest = register("Dov");
    ben.ok("chat.send", "text", "Who's for a game? 🚢 \\o/");
    pest.ok("chat.send", "text", "Not with you.");
    String said = ben.ok("chat.join").at("/messages/1/id").asText();
    done(api.as(ben.user(), "message", said, "reason", "Rude.").post("/reports"));
    done(api.as(ben.user()).put("/blocks/Dov"));
    done(
        api.as(cora.user(), "minutes", 600, "reason", "Rude.")
            .post("/moderation/players/Dov/mute"));
    done(api.as(cora.user(), "reason", "Rude again.").post("/moderation/players/Dov/ban"));
    note(ann, Kind.CHAT, Question.LOBBY);
    note(ben, Kind.CHAT, Question.LOBBY);
    note(ben, Kind.GET, "/blocks");
    note(cora, Kind.GET, "/moderation/reports");
    note(cora, Kind.GET, "/moderation/log");
    note(cora, Kind.GET, "/moderation/players/Dov");

    Duel.challenge(cora, ann.user(), "ruleset", "salvo", "rated", true, "turnSeconds", SLOW);
    note(ann, Kind.GREETING, "challenge.offered");
  }

  private void noteProfilesAndLeaderboards() {
    for (TestSocket player : List.of(ann, ben, cora, bot, otherBot, guest)) {
      String path = "/players/" + player.user().name();
      note(player, Kind.GET, "/sessions/current");
      note(player, Kind.GET, path);
      note(player, Kind.GET, path + "/matches?limit=100");
    }
    note(ben, Kind.GET, "/sessions");
    note(ann, Kind.GET, "/me/bots");
    note(ann, Kind.GET, "/players/Ann/versus/" + ben.user().name());
    note(bot, Kind.GET, "/leaderboard?league=bots");
    for (Ruleset ruleset : Ruleset.values()) {
      String query = "?ruleset=" + ruleset.id();
      note(ann, Kind.GET, "/players/Ann/ratings" + query);
      note(ann, Kind.GET, "/leaderboard" + query);
      note(ann, Kind.GET, "/leaderboard" + query + "&period=month");
      note(ann, Kind.GET, "/leaderboard/cpu" + query + "&level=admiral");
    }
  }

  /** Both miss, and then there are some hits. */
  private static Duel underWay(Duel duel) {
    Moves.placeBoth(duel);
    for (int turn = 0; turn < 6; turn++) {
      Moves.fire(duel, turn >= 2);
    }
    return duel;
  }

  private static String open(TestSocket host, Object... terms) {
    return host.ok("game.open", terms).get("game").asText();
  }

  private static String againstCpu(TestSocket player, String ruleset, Level level) {
    String game = open(player, "ruleset", ruleset, "level", level.id());
    Moves.place(player, game);
    return game;
  }

  /** Too few for either side to win. */
  private static void exchangeShotsWithCpu(TestSocket player, String game) {
    JsonNode state = Duel.awaitTurn(player, game);
    for (int shots = 0; shots < 6; state = Duel.awaitTurn(player, game)) {
      shots += state.at("/next/shots").asInt();
      Duel.fire(player, state, ROW_BY_ROW);
    }
  }

  private void finished(TestSocket player, String game, String reason) {
    assertThat(Duel.lastEvent(player.game(game, "ended")).get("reason").asText()).isEqualTo(reason);
    note(player, Kind.GET, "/matches/" + game);
  }

  /** The host comes first. */
  private void unfinished(String game, TestSocket... players) {
    Stream.of(players).forEach(player -> note(player, Kind.GAME, game));
  }

  private void note(TestSocket by, Kind kind, String about) {
    questions.add(new Question(by.user().name(), kind, about));
  }

  private TestSocket register(String name) {
    return connect(
        User.of(
            Api.json(Api.credentials(api.request(), name, User.PASSWORD).post("/accounts"), 201)));
  }

  private TestSocket connect(User user) {
    TestSocket socket = api.connect(user);
    sockets.add(socket);
    return socket;
  }

  private static void done(Response response) {
    assertThat(response.statusCode()).as(response::asString).isEqualTo(204);
  }
}
