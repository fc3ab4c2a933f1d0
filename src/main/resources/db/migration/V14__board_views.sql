-- Two more boards for each ruleset and league: the established players, and one week's results.
--
-- Nodes of release 0.1 build values of the type "board", so it cannot gain a field. The new boards
-- have a level that no CPU can have, "#established" or "#week", and a week's Monday is its month.
-- Like the others, they leave out every standing that is marked as banned.

-- The week's columns are kept by the trigger below, so that games which end on a 0.1 node count too.
alter table standing
  -- The Monday, in UTC, of the player's last rated game.
  add column week date,
  add column week_games integer not null default 0,
  add column week_wins integer not null default 0;

-- Most wins, then fewest losses.
create function week_score(games integer, wins integer) returns double precision
language sql immutable as $$ select wins * 1e9::double precision - (games - wins) $$;

create function week_of(moment timestamptz) returns date
language sql immutable as $$ select date_trunc('week', moment at time zone 'UTC')::date $$;

-- 110 is the deviation above which a rating is provisional.
create index standing_established_order on standing (ruleset, bot, score, player_id) where deviation <= 110;
create index standing_week_order on standing (ruleset, bot, week, week_score(week_games, week_wins), player_id)
  where week_games > 0;

-- writing

create function count_in_week() returns trigger language plpgsql as $$
begin
  -- A game sets aged_at to the time at which it ended.
  if new.week is distinct from week_of(new.aged_at) then
    new.week := week_of(new.aged_at);
    new.week_games := 0;
    new.week_wins := 0;
  end if;
  new.week_games := new.week_games + new.games - coalesce(old.games, 0);
  new.week_wins := new.week_wins + new.wins - coalesce(old.wins, 0);
  return new;
end $$;

create trigger count_first_in_week before insert on standing for each row execute function count_in_week();
create trigger count_in_week before update on standing for each row
  when (new.games > old.games) execute function count_in_week();

-- A 0.1 node sets the score to the rating minus two deviations, whichever way that moves it. This
-- holds its writes to the bounds that RankedRating keeps, and changes nothing that a later node writes.
create function bound_score() returns trigger language plpgsql as $$
begin
  if new.wins = old.wins then
    new.score := least(new.score, old.score + (new.rating - old.rating));
  elsif new.wins - old.wins = new.games - old.games then
    new.score := greatest(new.score, old.score);
  end if;
  return new;
end $$;

create trigger bound_score before update on standing for each row
  when (new.games > old.games or new.games = old.games and new.aged_at > old.aged_at and new.rating = old.rating)
  execute function bound_score();

create or replace function places_of(s standing) returns table (board board, score double precision, player_id text)
language sql immutable as $$
  select row(s.ruleset, s.bot, null, null)::board, s.score, s.player_id where not s.banned
  union all
  select row(s.ruleset, s.bot, s.month, null)::board, s.score, s.player_id where not s.banned
  union all
  select row(s.ruleset, s.bot, null, '#established')::board, s.score, s.player_id
  where not s.banned and s.deviation <= 110
  union all
  select row(s.ruleset, s.bot, s.week, '#week')::board, week_score(s.week_games, s.week_wins), s.player_id
  where not s.banned and s.week_games > 0
$$;

-- reading

create or replace function places_from(b board, from_score double precision, from_id text, wanted bigint)
returns table (place_score double precision, place_id text)
language plpgsql stable set enable_sort = off set plan_cache_mode = force_generic_plan as $$
begin
  if b.level = '#established' then
    return query select score, player_id from standing
      where ruleset = b.ruleset and bot = b.bot and deviation <= 110
        and not banned and (score, player_id) >= (from_score, from_id) order by score, player_id limit wanted;
  elsif b.level = '#week' then
    return query select week_score(week_games, week_wins), player_id from standing
      where ruleset = b.ruleset and bot = b.bot and week = b.month and week_games > 0
        and not banned and (week_score(week_games, week_wins), player_id) >= (from_score, from_id)
      order by week_score(week_games, week_wins), player_id limit wanted;
  elsif b.level is not null then
    return query select score, player_id from cpu_standing
      where ruleset = b.ruleset and level = b.level
        and not banned and (score, player_id) >= (from_score, from_id) order by score, player_id limit wanted;
  elsif b.month is not null then
    return query select score, player_id from standing
      where ruleset = b.ruleset and bot = b.bot and month = b.month
        and not banned and (score, player_id) >= (from_score, from_id) order by score, player_id limit wanted;
  else
    return query select score, player_id from standing
      where ruleset = b.ruleset and bot = b.bot
        and not banned and (score, player_id) >= (from_score, from_id) order by score, player_id limit wanted;
  end if;
end $$;

-- filling the new boards

insert into rank_change
select row(ruleset, bot, null, '#established')::board, score, player_id, 1 from standing
where not banned and deviation <= 110;

update standing set week = week_of(now()), week_games = played.games, week_wins = played.wins
from (select player_id, ruleset, games_this_week.*
      from standing recent, lateral (
        select count(*) as games, count(*) filter (where won) as wins from match_seat
        where player_id = recent.player_id and ruleset = recent.ruleset and rated
          and ended_at >= week_of(now())::timestamp at time zone 'UTC') games_this_week
      where month >= date_trunc('month', week_of(now())::timestamp)) played
where (standing.player_id, standing.ruleset) = (played.player_id, played.ruleset) and played.games > 0;
