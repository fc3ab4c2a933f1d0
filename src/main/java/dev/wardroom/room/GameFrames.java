package dev.wardroom.room;

import com.fasterxml.jackson.annotation.JsonAnyGetter;
import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.wardroom.account.name.DeletedNames;
import dev.wardroom.platform.Frame;
import dev.wardroom.rules.Deadlines;
import dev.wardroom.rules.Event;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.GameView;
import dev.wardroom.rules.Next;
import dev.wardroom.rules.Placement;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.PublicEvent;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Status;
import dev.wardroom.rules.Terms;
import dev.wardroom.rules.Views;
import dev.wardroom.store.Origin;
import dev.wardroom.store.StoredGame;
import dev.wardroom.store.TimeOuts;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Builds the {@code game.*} frames. All game state in them comes through {@link Views}. */
final class GameFrames {
  record SeatState(@Nullable Player player, boolean ready, boolean connected) {}

  record State(
      String game,
      int version,
      Status status,
      @JsonUnwrapped Terms terms,
      @JsonProperty("private") boolean unlisted,
      boolean assisted,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean practice,
      @Nullable Seat you,
      List<SeatState> seats,
      @Nullable List<Placement> fleet,
      List<Integer> score,
      int spectators,
      List<PublicEvent> events,
      @Nullable Next next,
      @Nullable Long remainingMs,
      @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean setBack,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Seat> timedOut,
      @JsonIgnore Origin origin) {
    @JsonAnyGetter
    Map<String, String> originId() {
      return origin.id() == null ? Map.of() : Map.of(origin.name(), origin.id());
    }
  }

  record EventFrame(
      String game,
      int version,
      PublicEvent event,
      @Nullable Next next,
      @Nullable Long remainingMs,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Seat> timedOut) {}

  record Connected(String game, Seat seat, boolean connected) {}

  record Clock(String game, @Nullable Long remainingMs) {}

  record Spectators(String game, int count) {}

  record GoneFrame(String game, GoneReason reason) {}

  private GameFrames() {}

  static Frame state(
      StoredGame stored,
      @Nullable Seat viewer,
      Map<String, Player> names,
      Set<Seat> connected,
      int spectators,
      boolean setBack,
      long now) {
    Game game = stored.game();
    GameView view = Views.game(game, viewer);
    Terms terms =
        new Terms(game.ruleset(), game.setup().terms().rated(), Deadlines.turnSeconds(game));
    List<SeatState> seats =
        Seat.BOTH.stream()
            .map(
                seat ->
                    new SeatState(
                        game.isFilled(seat)
                            ? names.getOrDefault(game.player(seat).id(), game.player(seat))
                            : null,
                        game.hasPlaced(seat),
                        connected.contains(seat)))
            .toList();
    return Frame.of(
        "game.state",
        new State(
            game.id(),
            game.version(),
            game.status(),
            terms,
            game.setup().unlisted(),
            game.assisted(),
            stored.origin().policy().practice(),
            view.you(),
            seats,
            view.fleet(),
            List.of(stored.score().host(), stored.score().visitor()),
            spectators,
            DeletedNames.hide(view.events(), names.values()),
            game.next().orElse(null),
            stored.remainingMs(now),
            setBack,
            TimeOuts.lateSeats(stored),
            stored.origin()));
  }

  /** The frame for the event that led to {@code game}. */
  static Frame event(Game game, Event event, @Nullable Long remainingMs, List<Seat> timedOut) {
    return Frame.of(
        "game.event",
        new EventFrame(
            game.id(),
            game.version(),
            Views.event(game, event),
            game.next().orElse(null),
            remainingMs,
            timedOut));
  }

  static Frame presence(String game, Seat seat, boolean connected) {
    return Frame.of("game.presence", new Connected(game, seat, connected));
  }

  static Frame clock(StoredGame stored, long now) {
    return Frame.of("game.clock", new Clock(stored.game().id(), stored.remainingMs(now)));
  }

  static Frame gone(String game, GoneReason reason) {
    return Frame.of("game.gone", new GoneFrame(game, reason));
  }

  static Frame spectators(String game, int count) {
    return Frame.of("game.spectators", new Spectators(game, count));
  }
}
