-- Fills an empty database: see Archive. The temporary table "sample" holds real finished games.

select setseed(0.5);
set work_mem = '256MB';

create function pg_temp.id(kind text, n bigint) returns text language sql immutable as $$
  select kind || translate(left(encode(decode(md5(kind || n::text), 'hex'), 'base64'), 9), '+/', 'xy') $$;
create function pg_temp.name(n bigint) returns text language sql immutable as $$
  select 'sailor' || lpad(n::text, 6, '0') $$;

-- Accounts, and then a tenth as many guests.
insert into player (id, name, kind, folded_name, shape, folded_shape, password_hash, created_at, ban_reason)
select pg_temp.id('p', n), name, case when n <= :players then 'ACCOUNT' else 'GUEST' end, name, name, name,
       case when n <= :players then repeat('x', 97) end, now() - interval '400 days',
       case when n % 100 = 0 then 'cheating' end
from generate_series(1, :players * 11 / 10) n, pg_temp.name(n) name;

-- Seen in the future, so that kept data is as fresh tomorrow as today.
insert into session (id, token_hash, player_id, created_at, seen_at)
select pg_temp.id('s', n), encode(sha256(('token' || n)::bytea), 'hex'), pg_temp.id('p', n), now(),
       now() + interval '30 days'
from generate_series(1, :players * 11 / 10) n;

-- A fifth have played one newcomer, and so share two scores.
insert into standing (player_id, ruleset, rating, deviation, volatility, score, aged_at, games, wins,
                      month, month_games, month_wins)
select pg_temp.id('p', n), 'CLASSIC', rating, deviation, 0.06, rating - 2 * deviation, now(), games, games / 2,
       date_trunc('month', now() at time zone 'UTC') - idle_months * interval '1 month', 1, n % 2
from (select n,
             case n % 10 when 4 then 1662.31 when 9 then 1337.69 else random_normal(1500, 200) end as rating,
             case when n % 5 = 4 then 290.32 else 60 + 200 * random() ^ 2 end as deviation,
             case when n % 5 = 4 then 1 else 2 + (60 * random() ^ 2)::int end as games,
             case when random() < 0.5 then 0 else 1 + n % 11 end as idle_months
      from generate_series(1, :players) n) drawn;

-- Most have played the CPU a few times, so nearly every score is shared.
insert into cpu_standing (player_id, ruleset, level, games, wins, fewest_shots, score)
select pg_temp.id('p', n), 'CLASSIC', 'density', wins + losses, wins, case when wins > 0 then shots end,
       wins * 1e9 - losses * 1e3 - case when wins > 0 then shots else 0 end
from (select n, floor(20 * random() ^ 6)::int as wins, 1 + floor(20 * random() ^ 4)::int as losses,
             30 + (30 * random())::int as shots
      from generate_series(1, :players) n) drawn;

insert into tally (player_id, against_cpu, games, wins, fleets_sunk, shots_to_sink, streak, best_streak)
select player_id, false, games, wins, wins, wins * 48, 0, least(wins, 3) from standing
union all
select player_id, true, games, wins, wins, wins * 48, 0, least(wins, 3) from cpu_standing;

-- Player 1 is in a twentieth of the matches. Another twentieth is players 2 and 3, in private.
create temporary table match as
select n, pg_temp.id('g', n) as id, host, visitor, pg_temp.id('p', host) as host_id,
       pg_temp.id('p', visitor) as visitor_id, n % 20 = 1 or random() < 0.05 as private, random() < 0.8 as rated,
       1 + n % (select count(*) from sample) as sample,
       date_trunc('milliseconds', now() - interval '1 day' - interval '365 days' * (1 - n / (10.0 * :players))) as created_at
from (select n, case n % 20 when 0 then 1 when 1 then 2 else 4 + one end as host,
             case n % 20 when 1 then 3 else 4 + (one + 1 + apart) % (:players - 3) end as visitor
      from (select n, floor((:players - 3) * random() ^ 3)::int as one, floor((:players - 4) * random())::int as apart
            from generate_series(1, 10 * :players) n) drawn) paired;
analyze match, sample;

-- Skips the checks of foreign keys. The indexes stay, so that they fill as they do in use.
set session_replication_role = replica;
set enable_mergejoin = off;

insert into game (id, ruleset, rated, turn_seconds, unlisted, first_mover, host_wins, visitor_wins, created_at,
                  host_id, visitor_id, revision, deadline, clock_held, ended_at, log)
select id, 'CLASSIC', rated, 30, private, 0, 0, 0, created_at, host_id, visitor_id, events,
       created_at + length, false, created_at + length,
       overlay(overlay(log placing (host_id || chr(12) || pg_temp.name(host))::bytea from host_at)
               placing (visitor_id || chr(12) || pg_temp.name(visitor))::bytea from visitor_at)
from match join sample on sample.n = match.sample;

insert into match_seat (game_id, player_id, opponent_id, ruleset, ended_at, unlisted, placed, won, ended_early,
                        abandoned, missed, rated, rating_before, rating_after)
select id, case seat when 0 then host_id else visitor_id end, case seat when 0 then visitor_id else host_id end,
       'CLASSIC', created_at + length, private, true, winner = seat, false, false,
       seat = 1 and match.n % 50 = 2, rated,
       case when rated then 1500 end, case when rated then case winner when seat then 1510 else 1490 end end
from match join sample on sample.n = match.sample, generate_series(0, 1) seat
order by match.n;

-- A quarter began with a challenge, and a quarter as a rematch. Only the last week's rows are kept.
insert into challenge (id, from_id, to_id, ruleset, rated, turn_seconds, expires_at, closed, game_id)
select pg_temp.id('c', n), host_id, visitor_id, 'CLASSIC', rated, 30, created_at, 'ACCEPTED', id
from match where n % 4 = 2 and created_at > now() - interval '7 days';

insert into rematch (game_id, from_id, to_id, from_seat, expires_at, next_game_id)
select pg_temp.id('g', n - 1), host_id, visitor_id, 'HOST', created_at, id from match
where n % 4 = 3 and created_at > now() - interval '7 days';
