package dev.wardroom.rules;

import static dev.wardroom.testing.Games.ANN;
import static dev.wardroom.testing.Games.START;
import static dev.wardroom.testing.Games.verdict;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TermsTest {

  @ParameterizedTest
  @CsvSource({
    "ACCOUNT, ACCOUNT, true",
    "BOT, BOT, true",
    "ACCOUNT, BOT, false",
    "GUEST, GUEST, false",
    "ACCOUNT, GUEST, false",
    "ACCOUNT, CPU, false"
  })
  void anybodyMayPlayButARatedGameNeedsTwoAccountsOrTwoBots(
      Player.Kind host, Player.Kind visitor, boolean ratable) {
    Command sit = new Command.Sit(player(visitor, "visitor"));

    assertThat(verdict(table(false, host), sit, START)).isEqualTo("ok");
    assertThat(
            new Terms(Ruleset.CLASSIC, true, null)
                    .admitting(List.of(player(host, "host"), player(visitor, "visitor")))
                instanceof Outcome.Accepted)
        .isEqualTo(ratable);
  }

  @Test
  void aGuestCannotSitDownAtARatedTable() {
    assertThat(
            verdict(
                table(true, Player.Kind.ACCOUNT),
                new Command.Sit(player(Player.Kind.GUEST, "guest")),
                START))
        .isEqualTo("rated-needs-accounts");
  }

  @ParameterizedTest
  @CsvSource({
    ", ACCOUNT, true",
    "300, GUEST, true",
    "301, ACCOUNT, false",
    "30, BOT, false",
    "30, CPU, false"
  })
  void aGameIsLiveBetweenPeopleWithUpToFiveMinutesATurn(
      Integer seconds, Player.Kind opponent, boolean live) {
    assertThat(
            new Terms(Ruleset.CLASSIC, false, seconds)
                .liveBetween(List.of(ANN, player(opponent, "other"))))
        .isEqualTo(live);
  }

  private static Game table(boolean rated, Player.Kind host) {
    return Game.of(new Setup("g", new Terms(Ruleset.CLASSIC, rated, null), false, Seat.HOST, START))
        .after(new Command.Sit(player(host, "host")), START);
  }

  private static Player player(Player.Kind kind, String id) {
    return new Player(id, id, kind);
  }
}
