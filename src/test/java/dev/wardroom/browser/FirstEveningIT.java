package dev.wardroom.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.options.AriaRole;
import dev.wardroom.testing.Api;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;

class FirstEveningIT extends InBrowser {

  @Test
  void twoPeopleLogInMeetInTheLobbyPlayARatedGameAndFindItOnTheLeaderboard() {
    String winnerName = Api.freshName();
    String loserName = server.api().account().name();
    Visitor winner = visitor(Device.DESKTOP).enter("/register", winnerName);
    Visitor loser = visitor(Device.PHONE).enter("/login", loserName);
    assertThat(loser.role(AriaRole.LIST, "Players")).containsText(winnerName);

    winner.follow("Challenge " + loserName + "$");
    assertThat(winner.role(AriaRole.RADIO, "Rated")).isChecked();
    winner.choose("5 min").press("Send the challenge");
    assertThat(loser.page()).hasTitle(Pattern.compile("New challenge"));
    loser.press("Accept");
    winner.press("Ready");
    assertThat(winner.find(".right .lamp")).hasText("Connected");
    loser.press("Ready");
    assertThat(winner.find(".right .lamp")).hasText("Ready");

    playOut(winner, loser);
    assertThat(winner.heading("You win")).isVisible();
    assertThat(winner.find(".right .plate-score")).containsText("17/17");
    assertThat(winner.find(".result-rating")).containsText(Pattern.compile("\\+\\d+"));
    assertThat(loser.heading("You lose")).isVisible();
    assertThat(loser.find(".result-rating")).containsText(Pattern.compile("−\\d+"));
    assertThat(loser.text("Checked: no ship moved")).isVisible();
    assertThat(loser.shipsAfloat(loser.enemyBoard())).hasSize(17);

    winner.follow("See your rank");
    assertThat(winner.find("tr.mine"))
        .containsText(Pattern.compile(winnerName + ".*1\\d{3}\\? provisional"));
    assertThat(winner.role(AriaRole.TABLE, "Leaderboard")).containsText(loserName);
    assertThat(winner.choose("This week").text("since Monday")).isVisible();
    assertThat(winner.find(".standings .mine td strong")).hasText("1");
    winner.follow(winnerName + "$");
    assertThat(winner.role(AriaRole.IMG, "Rating over 1 game")).isVisible();
    assertThat(winner.role(AriaRole.LIST, "Matches")).containsText("Won" + loserName);
  }

  @Test
  void aThirdFillsTheEmptySeatWithTheCpuAndPlaysItToTheEnd() {
    Visitor host = visitor(Device.DESKTOP).open("/lobby").press("Enter as a guest");
    host.follow("Open a table")
        .press("Open the table")
        .choose("Parity")
        .press("Seat the CPU")
        .press("Ready");

    for (int shot = 0; host.awaitTurn(); shot++) {
      host.fire(Visitor.CELLS.get(shot));
    }
    assertThat(host.heading("You (win|lose)")).isVisible();
    assertThat(host.text("Checked: no ship moved")).isVisible();
    assertThat(host.find(".result")).containsText("not rated. Register");

    host.follow("Leaderboard").choose("Against the CPU");
    assertThat(host.role(AriaRole.RADIO, "Parity")).isChecked();
    assertThat(host.find("tr.mine")).isVisible();
  }

  private static void playOut(Visitor winner, Visitor loser) {
    List<String> winnersShips = winner.shipsAfloat(winner.ownBoard());
    Deque<String> hits = new ArrayDeque<>(loser.shipsAfloat(loser.ownBoard()));
    Deque<String> misses = new ArrayDeque<>(Visitor.CELLS);
    misses.removeAll(winnersShips);
    assertThat(winner.find(".under-fire")).isVisible();
    if (winner.find(".right .under-fire").isVisible()) {
      winner.fire(hits.pop());
    }
    while (!hits.isEmpty()) {
      loser.fire(misses.pop());
      winner.fire(hits.pop());
    }
  }
}
