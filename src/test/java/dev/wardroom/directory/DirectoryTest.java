package dev.wardroom.directory;

import static dev.wardroom.testing.Api.json;
import static dev.wardroom.testing.Api.problem;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.wardroom.account.Role;
import dev.wardroom.platform.Ids;
import dev.wardroom.testing.Api;
import dev.wardroom.testing.OnServer;
import dev.wardroom.testing.TestSocket;
import dev.wardroom.testing.User;
import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@QuarkusTest
class DirectoryTest extends OnServer {
  private static JsonNode told(TestSocket socket, String name) {
    return socket
        .next("players.state", frame -> frame.at("/players/0/name").asText().equals(name))
        .at("/players/0");
  }

  private String rename(User user) {
    String name = Api.freshName();
    json(api.as(user, "name", name).put("/me/name"), 200);
    return name;
  }

  private static List<String> unknownIds(int count) {
    return Stream.generate(Ids::next).limit(count).toList();
  }

  @Test
  void aRegistrationARenameAndADeletionReachFollowersAndNobodyElse() {
    User guest = api.guest();
    TestSocket follower = guest(api);
    TestSocket former = guest(api);
    TestSocket oldProgram = guest(api);
    follower.ok("players.follow", "players", List.of(guest.id()));
    follower.ok("players.follow", "players", List.of(former.user().id()), "add", true);
    former.ok("players.follow", "players", List.of(guest.id()));
    former.ok("players.follow", "players", List.of());
    assertThat(told(follower, guest.name()).get("kind").asText()).isEqualTo("guest");

    User account =
        User.of(
            json(
                Api.credentials(api.as(guest), Api.freshName(), User.PASSWORD).post("/accounts"),
                201));
    assertThat(told(follower, account.name()).get("kind").asText()).isEqualTo("account");
    told(follower, rename(account));
    api.as(account, "password", User.PASSWORD).post("/me/deletion").then().statusCode(204);
    assertThat(told(follower, "Anonymous").get("id").asText()).isEqualTo(guest.id());

    former.ok("ping");
    oldProgram.ok("ping");
    assertThat(former.received("players.state")).hasSize(2);
    assertThat(oldProgram.received("players.state")).isEmpty();
  }

  @Test
  void aFollowerGoesOnHearingWhenAnotherLeavesAndALateOneGetsThePresentName() {
    User user = api.account();
    TestSocket staying = guest(api);
    TestSocket leaving = guest(api);
    staying.ok("players.follow", "players", List.of(user.id()));
    leaving.ok("players.follow", "players", List.of(user.id()));
    leaving.ok("players.follow", "players", List.of(user.id(), user.id()));
    leaving.ok("players.follow", "players", List.of());
    leaving.close();

    String name = rename(user);
    told(staying, name);
    TestSocket late = guest(api);
    late.ok("players.follow", "players", List.of(user.id()));
    assertThat(late.next("players.state").at("/players/0/name").asText()).isEqualTo(name);
  }

  @Test
  void aChangeOfNameOrRoleWhoseMailWasLostIsFoundLater() {
    TestSocket own = account(api);
    TestSocket follower = guest(api);
    follower.ok("players.follow", "players", List.of(own.user().id()));
    String name = Api.freshName();

    database.run("update player set provided_role = 'ADMIN' where id = ?", own.user().id());
    assertThat(own.next("player.updated").get("role").asText()).isEqualTo("admin");
    database.run("update player set name = ? where id = ?", name, own.user().id());
    assertThat(own.next("player.updated").at("/player/name").asText()).isEqualTo(name);
    told(follower, name);
  }

  @Test
  void aPlayersOwnSocketsLearnTheirRole() {
    TestSocket own = account(api);
    api.as(staff(Role.ADMIN), "role", "moderator", "reason", "Helpful")
        .post("/moderation/players/{name}/role", own.user().id())
        .then()
        .statusCode(204);

    assertThat(own.next("player.updated").get("role").asText()).isEqualTo("moderator");
    assertThat(connect(api, own.user()).received("hello").get(0).get("role").asText())
        .isEqualTo("moderator");
  }

  @Test
  void theLongestListFitsInARequestAndInACommandAndALongerOneIsRefused() {
    User user = api.guest();
    List<String> ids = Stream.concat(Stream.of(user.id()), unknownIds(299).stream()).toList();
    JsonNode items =
        json(
                api.request().urlEncodingEnabled(false).get("/names?ids=" + String.join(",", ids)),
                200)
            .get("items");
    assertThat(items.findValuesAsText("id")).isEqualTo(ids);
    assertThat(items.findValuesAsText("name")).startsWith(user.name(), "Anonymous");
    assertThat(problem(api.request().get("/names?ids=" + user.id() + ",Ann"), 400, "bad-value"))
        .contains("\"ids\"");

    TestSocket socket = guest(api);
    socket.ok("players.follow", "players", ids);
    socket.ok("players.follow", "players", List.of(user.id()), "add", true);
    socket.refused("too-many", "players.follow", "players", unknownIds(1), "add", true);
    socket.refused("bad-value", "players.follow", "players", unknownIds(301));
    socket.refused("bad-value", "players.follow", "players", List.of("123456789\0"));
  }
}
