package dev.wardroom.tournament;

import static java.util.Objects.requireNonNull;

import dev.wardroom.tournament.format.Meeting;
import dev.wardroom.tournament.format.Pair;
import dev.wardroom.tournament.model.Decision;
import dev.wardroom.tournament.model.Pace;
import dev.wardroom.tournament.model.PairingSide;
import dev.wardroom.tournament.model.Snapshot;
import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.EnumType;
import jakarta.persistence.Enumerated;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import java.util.List;
import java.util.function.UnaryOperator;
import org.hibernate.annotations.EmbeddedColumnNaming;
import org.jspecify.annotations.Nullable;

/** Two entrants' series of games in one round, or one entrant's bye. */
@Entity
@Table(name = "tournament_pairing")
class Pairing extends PanacheEntityBase {
  @Id String id;
  String tournamentId;
  int round;
  int board;
  String firstId;
  @Nullable String secondId;

  @EmbeddedColumnNaming("first_%s")
  PairingSide firstSide = PairingSide.NEW;

  @EmbeddedColumnNaming("second_%s")
  PairingSide secondSide = PairingSide.NEW;

  /** Null while it is open. */
  @Enumerated(EnumType.STRING)
  @Nullable Decision decision;

  @Nullable String winnerId;

  /** Null until the two players of a league have agreed. */
  @Enumerated(EnumType.STRING)
  @Nullable Pace pace;

  @Nullable Instant nextGameAt;
  @Nullable Instant deadline;
  boolean reminded;
  String[] games = {};
  @Nullable String gameId;

  /** A game that no longer counts, and that may have to be ended. */
  @Nullable String droppedGameId;

  Pair pair() {
    return new Pair(board, firstId, secondId);
  }

  List<String> playerIds() {
    return pair().players();
  }

  /** Not for a bye. */
  String opponentOf(String playerId) {
    return requireNonNull(pair().opponentOf(playerId));
  }

  PairingSide side(String playerId) {
    return playerId.equals(firstId) ? firstSide : secondSide;
  }

  void update(String playerId, UnaryOperator<PairingSide> change) {
    if (playerId.equals(firstId)) {
      firstSide = change.apply(firstSide);
    } else {
      secondSide = change.apply(secondSide);
    }
  }

  /** The first move alternates from game to game. */
  String nextFirstMover() {
    return (firstSide.wins() + secondSide.wins()) % 2 == 0 ? firstId : opponentOf(firstId);
  }

  boolean isDueForGame(Instant now) {
    return nextGameAt != null && !nextGameAt.isAfter(now) && droppedGameId == null;
  }

  void dropGame() {
    if (gameId != null) {
      droppedGameId = gameId;
      gameId = null;
    }
  }

  Meeting meeting() {
    Meeting.State state =
        decision == null
            ? Meeting.State.OPEN
            : decision == Decision.PLAYED ? Meeting.State.PLAYED : Meeting.State.UNPLAYED;
    return new Meeting(round, pair(), state, winnerId);
  }

  Snapshot.Series series() {
    return new Snapshot.Series(
        id,
        meeting(),
        decision,
        playerIds().stream().map(this::side).toList(),
        List.of(games),
        gameId,
        pace,
        nextGameAt,
        deadline);
  }
}
