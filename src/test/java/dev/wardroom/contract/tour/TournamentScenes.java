package dev.wardroom.contract.tour;

import dev.wardroom.contract.conversation.Conversation;
import dev.wardroom.contract.conversation.Heard;
import dev.wardroom.contract.conversation.Party;

final class TournamentScenes {
  private TournamentScenes() {}

  static void knockout(Conversation talk) {
    Party host = talk.account("host");
    Party ann = talk.guest("ann").connect();
    Party bob = talk.guest("bob").connect();
    String id =
        host.http(
                201,
                "POST",
                "/tournaments",
                "name",
                "Cup",
                "format",
                "knockout",
                "ruleset",
                "compact",
                "rated",
                false,
                "turnSeconds",
                300,
                "private",
                false,
                "openTo",
                "people",
                "seeding",
                "lot",
                "bestOf",
                1,
                "pauseSeconds",
                0,
                "thirdPlace",
                true,
                "cycles",
                1)
            .text("/id");
    String cup = "/tournaments/" + id;
    ann.ok("tournament.watch", "tournament", id);
    ann.ok("chat.join", "group", id);
    bob.ok("chat.send", "group", id, "text", "Good luck");
    String message = ann.receive("chat.message").text("/id");
    talk.account("mod")
        .appointed("moderator")
        .http(204, "POST", "/moderation/messages/" + message + "/remove", "reason", "Spam");
    ann.receive("chat.removed");
    ann.ok("chat.leave", "group", id);

    host.http(204, "PUT", cup + "/name", "name", "Spring cup");
    host.http(204, "PUT", cup + "/cpus/line");
    host.http(204, "DELETE", cup + "/entrants/cpu-line");
    host.http(409, "POST", cup + "/start");
    ann.http(204, "PUT", cup + "/entry");
    bob.http(204, "PUT", cup + "/entry");
    host.http(204, "POST", cup + "/start");
    String game = ann.receive("game.state").drawn("/you").text("/game");
    Party stranger = talk.stranger("stranger");
    stranger.get("/live-games?tournament=" + id + "&limit=1&after=");
    String pairing =
        cup
            + "/pairings/"
            + stranger
                .get(cup + "/pairings?fromRound=1&toRound=1&limit=1&after=")
                .text("/items/0/id");
    host.http(204, "POST", pairing + "/replay");
    Table.event(ann, game, "ended");
    ann.receive("game.state", frame -> !Heard.mentions(frame, game));
    host.http(204, "PUT", pairing + "/winner", "winner", ann.id());
    // The second game has been annulled, which follows the finish.
    ann.receive("game.event", frame -> frame.at("/event/kind").asText().equals("ended"));
    ann.receive("tournament.changed");
    ann.ok("tournament.unwatch", "tournament", id);

    ann.get(cup).anything("games");
    RecordScenes.twoPages(stranger, cup + "/standings?limit=1");
    stranger.get(cup + "/log?limit=2&after=").anything("next");
    stranger.get(cup + "/standings.csv").anything("rows");
    stranger.get(cup + "/pairings.csv").anything("rows");
    stranger.get("/players/" + ann.id() + "/placings?limit=1&after=");
    ann.get("/tournaments?show=mine&limit=1&after=");
    ann.get("/me/export").anything("profile", "matches", "notices", "games");
  }

  static void league(Conversation talk) {
    Party host = talk.account("host");
    Party ann = talk.guest("ann");
    Party bob = talk.guest("bob");
    Heard made =
        host.http(
            201,
            "POST",
            "/tournaments",
            "name",
            "League",
            "format",
            "swiss",
            "rounds",
            3,
            "roundHours",
            24,
            "startsAt",
            talk.laterDay());
    String cup = "/tournaments/" + made.text("/id");
    host.http(204, "PUT", cup + "/deadline", "at", talk.laterDay());
    ann.get(cup + "/calendar.ics").anything("body");
    ann.http(204, "PUT", cup + "/entry");
    bob.http(204, "PUT", cup + "/entry");
    host.http(204, "POST", cup + "/start");
    String offer =
        cup + "/pairings/" + ann.get(cup).anything("players").text("/entry/pairing/id") + "/offer";
    ann.http(204, "PUT", offer, "pace", "slow");
    ann.http(204, "DELETE", offer);
    bob.http(204, "DELETE", cup + "/entry");

    String arena =
        host.http(201, "POST", "/tournaments", "name", "Lunch", "format", "arena", "minutes", 30)
            .text("/id");
    host.http(204, "POST", "/tournaments/" + arena + "/cancel");
  }
}
