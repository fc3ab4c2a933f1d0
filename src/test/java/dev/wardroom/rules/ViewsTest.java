package dev.wardroom.rules;

import static dev.wardroom.testing.Games.ANN;
import static dev.wardroom.testing.Games.SALT;
import static dev.wardroom.testing.Games.START;
import static dev.wardroom.testing.Games.fire;
import static org.assertj.core.api.Assertions.assertThat;

import dev.wardroom.testing.Fleets;
import dev.wardroom.testing.Games;
import java.util.List;
import java.util.Random;
import org.apache.commons.codec.digest.DigestUtils;
import org.junit.jupiter.api.Test;

/** What views show. {@link RulesPropertyTest} checks what they hide. */
class ViewsTest {
  private static final Terms CLASSIC = Games.casual(Ruleset.CLASSIC);
  private static final Fleet IN_ROWS = Fleets.inRows(Ruleset.CLASSIC);
  private static final Fleet SCATTERED = Fleets.random(Ruleset.CLASSIC, new Random(1));

  @Test
  void aSpectatorSeesEveryEventWithCommitmentsInPlaceOfSecrets() {
    Game start = Games.againstCpu(CLASSIC, List.of(SCATTERED));
    Game game =
        start
            .after(new Command.AskHint(ANN.id(), Hint.HEATMAP), START)
            .after(fire(start, "A1"), START);

    assertThat(Views.game(game, null))
        .isEqualTo(
            new GameView(
                null,
                null,
                List.of(
                    new PublicEvent.Seated("seated", START, Seat.HOST, ANN),
                    new PublicEvent.CpuSeated(
                        "seated",
                        START,
                        Seat.VISITOR,
                        Games.CPU,
                        "density",
                        1,
                        DigestUtils.sha256Hex("k3Jd9aQ2xW|1|density|1|" + SALT.hex()),
                        List.of(SCATTERED.toString())),
                    new PublicEvent.Placed(
                        "placed",
                        START,
                        Seat.VISITOR,
                        DigestUtils.sha256Hex("k3Jd9aQ2xW|1|" + SALT.hex() + "|" + IN_ROWS)),
                    new PublicEvent.Placed(
                        "placed",
                        START,
                        Seat.HOST,
                        DigestUtils.sha256Hex("k3Jd9aQ2xW|0|" + SALT.hex() + "|" + IN_ROWS)),
                    new PublicEvent.Hinted("hinted", START, Seat.HOST, Hint.HEATMAP),
                    new PublicEvent.Fired(
                        "fired",
                        START,
                        Seat.HOST,
                        1,
                        List.of(new Shot(Cell.at(0, 0), Shot.Result.HIT, null, null))))));
  }

  @Test
  void theEndingShowsWhateverSecretsEachSeatHad() {
    Game playing = Games.againstCpu(CLASSIC, List.of());
    Game game =
        Game.of(playing.setup())
            .apply(playing.events().subList(0, 3))
            .after(new Command.Abort(ANN.id()), START);

    PublicEvent.Ended ended = (PublicEvent.Ended) Views.event(game, game.ending().orElseThrow());

    assertThat(ended.fleets()).containsExactly(null, IN_ROWS.placements());
    assertThat(ended.salts()).containsExactly(null, SALT.hex());
    assertThat(ended.seeds()).containsExactly(null, SALT.hex());
    assertThat(Views.revealed(game, Seat.HOST)).isEmpty();
    assertThat(Views.revealed(game, Seat.VISITOR)).contains(IN_ROWS);
  }

  @Test
  void onlyTheSeatThatAskedToPeekSeesTheOtherFleet() {
    Game game = Games.playing(CLASSIC, IN_ROWS, SCATTERED);
    Game peeked = game.apply(new Event.Hinted(START, Seat.HOST, Hint.PEEK));

    assertThat(Views.peek(peeked, Seat.HOST)).contains(SCATTERED.placements());
    assertThat(Views.peek(peeked, Seat.VISITOR)).isEmpty();
    assertThat(Views.peek(game.apply(new Event.Hinted(START, Seat.HOST, Hint.HEATMAP)), Seat.HOST))
        .isEmpty();
  }

  @Test
  void aShooterKnowsItsOwnShotsAndOutOfTurnAimsASingleOne() {
    Game start = Games.playing(Games.casual(Ruleset.SALVO));
    Game game = start.after(fire(start, "J6", "J7", "J8", "J9", "J10"), START);

    assertThat(Views.seat(game, Seat.VISITOR))
        .isEqualTo(new SeatView(Ruleset.SALVO, List.of(), 2, 5));
    assertThat(Views.seat(game, Seat.HOST).shots()).hasSize(5);
    assertThat(Views.seat(game, Seat.HOST).due()).isEqualTo(1);
  }
}
