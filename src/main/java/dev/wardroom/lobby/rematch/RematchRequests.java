package dev.wardroom.lobby.rematch;

import static java.util.Objects.requireNonNull;

import dev.wardroom.account.Players;
import dev.wardroom.block.Blocks;
import dev.wardroom.bot.Level;
import dev.wardroom.lobby.CpuSeating;
import dev.wardroom.lobby.OfferEnd;
import dev.wardroom.lobby.OfferNotices;
import dev.wardroom.lobby.Offers;
import dev.wardroom.platform.database.DatabaseClock;
import dev.wardroom.platform.database.GroupCommit;
import dev.wardroom.platform.database.Sql;
import dev.wardroom.platform.error.ErrorCode;
import dev.wardroom.platform.error.Problem;
import dev.wardroom.room.CpuTurns;
import dev.wardroom.room.GameStarter;
import dev.wardroom.room.PreparedCpu;
import dev.wardroom.rules.Command;
import dev.wardroom.rules.Game;
import dev.wardroom.rules.Player;
import dev.wardroom.rules.Seat;
import dev.wardroom.rules.Setup;
import dev.wardroom.store.GameRows;
import dev.wardroom.store.Origin;
import dev.wardroom.store.Score;
import dev.wardroom.store.StoredGame;
import jakarta.inject.Singleton;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Starts a rematch once both players have asked for it. The CPU always agrees. Thread-safe. */
@Singleton
final class RematchRequests {
  private static final Origin ORIGIN = Origin.standard("rematch");

  private record Request(Player player, String gameId, @Nullable PreparedCpu prepared) {}

  /**
   * The result of a request. {@code needsCpu} is the finished game, if the rematch still needs a
   * CPU fleet.
   */
  private record Answer(Optional<String> next, @Nullable Game needsCpu) {}

  private final GroupCommit<Request, Answer> transactions;
  private final Rematches rematches;
  private final GameRows games;
  private final Players players;
  private final Blocks blocks;
  private final GameStarter starter;
  private final CpuTurns cpu;
  private final Sql sql;
  private final DatabaseClock clock;
  private final CpuSeating cpuSeating;
  private final OfferNotices notices;

  RematchRequests(
      GroupCommit.Factory groups,
      Rematches rematches,
      GameRows games,
      Players players,
      Blocks blocks,
      GameStarter starter,
      CpuTurns cpu,
      Sql sql,
      DatabaseClock clock,
      CpuSeating cpuSeating,
      OfferNotices notices) {
    this.notices = notices;
    this.cpuSeating = cpuSeating;
    this.transactions = groups.of("rematches", this::process);
    this.rematches = rematches;
    this.games = games;
    this.players = players;
    this.blocks = blocks;
    this.starter = starter;
    this.cpu = cpu;
    this.sql = sql;
    this.clock = clock;
  }

  /** Completes with the new game's id, once there is one. */
  CompletableFuture<Optional<String>> ask(Player player, String gameId) {
    return submit(new Request(player, gameId, null));
  }

  /**
   * Submits a request. A CPU's fleet is placed between two transactions, so that it does not delay
   * the shared ones.
   */
  private CompletableFuture<Optional<String>> submit(Request request) {
    return transactions
        .submit(request)
        .thenCompose(
            answer -> {
              Game game = answer.needsCpu();
              if (game == null) {
                return CompletableFuture.completedFuture(answer.next());
              }
              Level level = Problem.choice(Level.class, "level", game.cpuLevel().orElseThrow());
              return cpu.prepare(level, game.ruleset())
                  .thenCompose(
                      prepared -> submit(new Request(request.player(), game.id(), prepared)));
            });
  }

  private List<Answer> process(List<Request> requests) {
    List<StoredGame> finished = games.loadAll(requests.stream().map(Request::gameId).toList());
    List<Seat> seats =
        IntStream.range(0, requests.size())
            .mapToObj(
                index -> Rematches.seatIn(finished.get(index).game(), requests.get(index).player()))
            .toList();
    Batch batch = new Batch(finished.stream().map(StoredGame::game).toList());
    List<Answer> answers =
        IntStream.range(0, requests.size())
            .mapToObj(
                index ->
                    batch.ask(
                        finished.get(index), seats.get(index), requests.get(index).prepared()))
            .toList();
    batch.store();
    return answers;
  }

  /** A live game's players are both still there, and the offer lasts only two minutes. */
  private static boolean hasNotices(Game finished) {
    return !finished.againstCpu() && !finished.setup().terms().liveBetweenPeople();
  }

  /**
   * The offers of one group of requests, which are locked and read together, changed in memory, and
   * written together.
   */
  private final class Batch {
    private final Map<String, Player> people;

    private final Map<String, Rematch> offers = new HashMap<>();
    private final Map<String, Rematch> changed = new LinkedHashMap<>();
    private final Map<String, List<Player>> unanswered = new HashMap<>();
    private final List<StoredGame> drafts = new ArrayList<>();
    private final List<Rematch> accepted = new ArrayList<>();

    Batch(List<Game> finished) {
      people = players.lockForPlay(Game.peopleIn(finished));
      Map<String, Game> byId =
          finished.stream().collect(Collectors.toMap(Game::id, game -> game, (one, same) -> one));
      sql.query(
              """
          select game_id, from_seat, expires_at, next_game_id from rematch
          where game_id = any(?) order by game_id for no key update""",
              row -> {
                Rematch offer =
                    Rematch.by(
                        requireNonNull(byId.get(row.getString(1))),
                        Seat.valueOf(row.getString(2)),
                        Instant.ofEpochMilli(Sql.millis(row, 3)));
                offer.nextGameId = row.getString(4);
                return offer;
              },
              byId.keySet())
          .forEach(offer -> offers.put(offer.gameId, offer));
    }

    Answer ask(StoredGame finished, Seat seat, @Nullable PreparedCpu prepared) {
      if (!finished.origin().policy().rematch()) {
        throw new Problem(ErrorCode.FORBIDDEN, "no-rematch", "This game has no rematch.");
      }
      Game game = finished.game();
      Rematch offer = offers.get(game.id());
      if (offer == null && game.againstCpu() && prepared == null) {
        return new Answer(Optional.empty(), game);
      }
      if (offer == null || (offer.nextGameId == null && !offer.expiresAt.isAfter(clock.now()))) {
        offer = make(game, seat);
      }
      if (offer.nextGameId == null && (game.againstCpu() || offer.fromSeat != seat)) {
        StoredGame draft = draft(finished, seating(game, prepared));
        drafts.add(draft);
        offer.nextGameId = draft.game().id();
        changed.put(game.id(), offer);
        accepted.add(offer);
        if (hasNotices(game)) {
          notices.closed(offer.forNotices(), OfferEnd.ACCEPTED);
          notices.accepted(offer.forNotices(), draft.game().id());
        }
        // Starting the game checks for blocks, so this offer needs no check of its own.
        unanswered.remove(game.id());
      }
      return new Answer(Optional.ofNullable(offer.nextGameId), null);
    }

    void store() {
      blocks.checkNone(List.copyOf(unanswered.values()));
      if (!drafts.isEmpty()) {
        starter.startAll(drafts);
      }
      accepted.forEach(offer -> rematches.announceEnd(offer, OfferEnd.ACCEPTED));
      sql.batch(
          """
          insert into rematch (game_id, from_id, to_id, from_seat, expires_at, next_game_id) values (?, ?, ?, ?, ?, ?)
          on conflict (game_id) do update
          set from_id = excluded.from_id, to_id = excluded.to_id, from_seat = excluded.from_seat,
              expires_at = excluded.expires_at, next_game_id = excluded.next_game_id, created_at = now()""",
          List.copyOf(changed.values()),
          offer ->
              Sql.row(
                  offer.gameId,
                  offer.fromId,
                  offer.toId,
                  offer.fromSeat.name(),
                  offer.expiresAt,
                  offer.nextGameId));
    }

    private Rematch make(Game game, Seat seat) {
      Rematch offer =
          Rematch.by(game, seat, clock.now().plus(Offers.lifetime(game.setup().terms())));
      offers.put(game.id(), offer);
      changed.put(game.id(), offer);
      if (!game.againstCpu()) {
        unanswered.put(game.id(), List.of(game.player(seat), game.player(seat.other())));
        rematches.announce(offer);
      }
      if (hasNotices(game)) {
        notices.made(offer.forNotices(), game.setup().terms());
      }
      return offer;
    }

    /** The terms and the seats stay, and the other player fires first. */
    private StoredGame draft(StoredGame finished, List<Command> seating) {
      Setup setup = finished.game().setup();
      Score score = finished.score().after(finished.game().ending().orElseThrow().winner());
      return starter.draft(
          ORIGIN.asPracticeIf(finished.origin().policy().practice()),
          setup.terms(),
          setup.unlisted(),
          setup.firstMover().other(),
          score,
          seating);
    }

    private List<Command> seating(Game game, @Nullable PreparedCpu prepared) {
      Player host = currentPlayer(game, Seat.HOST);
      Command visitor =
          prepared == null
              ? new Command.Sit(currentPlayer(game, Seat.VISITOR))
              : cpuSeating.again(host, prepared, game);
      return List.of(new Command.Sit(host), visitor);
    }

    private Player currentPlayer(Game game, Seat seat) {
      return requireNonNull(people.get(game.player(seat).id()));
    }
  }
}
