package dev.wardroom.faults;

import dev.wardroom.faults.check.Violation;
import dev.wardroom.platform.Ids;
import dev.wardroom.testing.TestDatabase;
import dev.wardroom.tournament.format.Format;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Keeps one small tournament of each format going through the faults, and checks at the end that
 * each was advanced exactly once and forfeited nobody. They are written straight into the database
 * with a set start, so the nodes also race to start them.
 */
final class Tournaments {
  private record Kind(Format format, int firstEntrant, int entrants, int bestOf) {}

  private static final List<Kind> KINDS =
      List.of(
          new Kind(Format.ROUND_ROBIN, 0, 4, 1),
          new Kind(Format.KNOCKOUT, 4, 4, 3),
          new Kind(Format.ARENA, 8, 4, 1),
          new Kind(Format.SWISS, 12, 5, 1));

  private static final String CREATE =
      """
      with made as (
        insert into tournament (id, name, format, ruleset, rated, turn_seconds, unlisted, open_to, seeding, best_of,
          pause_seconds, minutes, cycles, third_place, status, round, entrants, created_at, starts_at, reminded,
          incomplete, due_at, seen_at, revision)
        select ?, 'Fault cup', kind, 'CLASSIC', false, 10, false, 'ANYBODY', 'LOT', ?, 0, case kind when 'ARENA' then 2 end,
          1, kind = 'KNOCKOUT', 'OPEN', 0, ?, now(), now(), true, false, now(), now(), 0
        from (select ?::text as kind) given
        where not exists (select from tournament where format = kind and ended_at is null) returning id)
      insert into tournament_entrant (id, tournament_id, player_id, bot, status, seed, no_shows, free_at)
      select made.id || seed, made.id, player, false, 'ACTIVE', seed, 0, now()
      from made, unnest(?::text[]) with ordinality as entered (player, seed)""";

  /** An outage postpones a set start by more than a run would wait. */
  private static final String START_NOW =
      "update tournament set starts_at = now(), due_at = now() where status = 'OPEN' and starts_at > now()";

  private static final String FAULTS =
      """
      select format('pairing %s was decided as %s', pairing.id, decision)
      from tournament_pairing pairing join tournament on tournament.id = tournament_id
      where coalesce(decision, 'OPEN') not in ('PLAYED', 'BYE') and not (format = 'ARENA' and decision = 'DEADLINE')
      union all select format('game %s is in %s pairings', game.id, count(pairing.id))
      from game left join tournament_pairing pairing on game.id = any(games)
      where origin like 'tournament %' group by game.id having count(pairing.id) <> 1
      union all select format('pairing %s has the score %s-%s from the games %s', id, first_wins, second_wins, games)
      from tournament_pairing pairing where cardinality(games) <> first_wins + second_wins
        or first_wins <> (select count(*) from match_seat seat where player_id = first_id and seat.game_id = any(games) and won)
      union all select format('pairing %s has the wrong winner', pairing.id)
      from tournament_pairing pairing join tournament on tournament.id = tournament_id
      where decision = 'PLAYED' and (greatest(first_wins, second_wins) <> best_of / 2 + 1 or (winner_id = first_id) <> (first_wins > second_wins))
      union all select format('%s plays twice in round %s of %s', player, round, tournament_id)
      from tournament_pairing, unnest(array[first_id, second_id]) player where player is not null
      group by tournament_id, round, player having count(*) > 1
      union all select format('%s %s has %s pairings', format, tournament.id, count(pairing.id))
      from tournament left join tournament_pairing pairing on tournament.id = tournament_id where format <> 'ARENA'
      group by tournament.id having count(pairing.id) <> case format when 'ROUND_ROBIN' then 6 when 'KNOCKOUT' then 4 else 9 end
      union all select format('%s has the ranks %s', tournament_id, array_agg(final_rank))
      from tournament_entrant join tournament on tournament.id = tournament_id where tournament.status = 'FINISHED'
      group by tournament_id having count(distinct final_rank) <> count(*)""";

  private final Supplier<TestDatabase> database;
  private final List<String> entrants;

  /** False if the nodes run a release that has no tournaments. */
  private final boolean supported;

  Tournaments(Supplier<TestDatabase> database, List<String> entrants) {
    this.database = database;
    this.entrants = entrants;
    this.supported =
        !database.get().run("select 1 where to_regclass('tournament') is not null").isEmpty();
  }

  /** Makes a new tournament for each group whose last one is over. */
  void renew() {
    for (Kind kind : KINDS) {
      String[] field =
          entrants.stream().skip(kind.firstEntrant()).limit(kind.entrants()).toArray(String[]::new);
      run(CREATE, Ids.next(), kind.bestOf(), kind.entrants(), kind.format().name(), field);
    }
    run(START_NOW);
  }

  /** Ends the arena's time, and returns whether all are over. */
  boolean windUp() {
    run(START_NOW);
    run("update tournament set deadline = now() where format = 'ARENA' and deadline > now()");
    return run("select id from tournament where ended_at is null").isEmpty();
  }

  List<Violation> check() {
    return run(FAULTS).stream().map(Violation.Rule.WRONG_TOURNAMENT::by).toList();
  }

  Map<String, Long> counts() {
    return run(
            """
            select 'tournaments finished: ' || lower(format) from tournament where status = 'FINISHED'
            union all select 'tournament games' from game where origin like 'tournament %'""")
        .stream()
        .collect(Collectors.groupingBy(line -> line, Collectors.counting()));
  }

  private List<String> run(String sql, Object... parameters) {
    return supported ? database.get().run(sql, parameters) : List.of();
  }
}
