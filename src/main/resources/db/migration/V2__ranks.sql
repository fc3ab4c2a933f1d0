-- Exact ranks without counting a whole leaderboard.
--
-- A place is a (score, player_id) on a board. Each board is cut into bands of a few hundred places
-- whose sizes are stored, so a rank is a sum over bands and a count within one. Bands are cut where
-- the players are, which may be in the middle of a tie.
--
-- Writers never touch a band, or games would wait for each other. Their triggers append to
-- rank_change, which a reader adds to the bands until fold_ranks has moved it there.

-- The month is null for all time, and the level is null between players.
create type board as (ruleset text, bot boolean, month date, level text);

-- A band runs from this place up to the next band's. The lowest starts at minus infinity.
create table rank_band (
  board      board not null,
  score      double precision not null,
  player_id  text collate "C" not null,
  players    integer not null,
  primary key (board, score, player_id)
) with (fillfactor = 50);

-- Truncating would lock the writers out for a moment. See RankBands.
create table rank_change (
  board      board not null,
  score      double precision not null,
  player_id  text collate "C" not null,
  delta      integer not null
) with (vacuum_truncate = false);

-- bans

create function copy_ban(player text, to_state boolean) returns void language sql as $$
  update standing set banned = to_state where player_id = player and banned <> to_state;
  update cpu_standing set banned = to_state where player_id = player and banned <> to_state;
$$;

create function pass_ban_on() returns trigger language plpgsql as $$
begin
  -- A first standing cannot be seen before it commits. This lock conflicts with the one that its
  -- foreign key takes, so either it is seen here or it sees the ban.
  perform from player where id = new.id for update;
  perform copy_ban(new.id, new.ban_reason is not null);
  return null;
end $$;

create function inherit_ban() returns trigger language plpgsql as $$
begin
  perform copy_ban(id, true) from player where id = new.player_id and ban_reason is not null;
  return null;
end $$;

create trigger pass_ban_on after update of ban_reason on player for each row
  when ((old.ban_reason is null) <> (new.ban_reason is null)) execute function pass_ban_on();
-- Triggers fire in order of name, and a foreign key's begins with a capital, so it comes first.
create trigger inherit_ban after insert on standing for each row execute function inherit_ban();
create trigger inherit_ban after insert on cpu_standing for each row execute function inherit_ban();

-- writing

create function places_of(s standing) returns table (board board, score double precision, player_id text)
language sql immutable as $$
  select row(s.ruleset, s.bot, null, null)::board, s.score, s.player_id where not s.banned
  union all
  select row(s.ruleset, s.bot, s.month, null)::board, s.score, s.player_id where not s.banned
$$;

create function places_of(s cpu_standing) returns table (board board, score double precision, player_id text)
language sql immutable as $$
  select row(s.ruleset, false, null, s.level)::board, s.score, s.player_id where not s.banned
$$;

create function note_rank_change() returns trigger language plpgsql set plan_cache_mode = force_generic_plan as $$
begin
  insert into rank_change select *, -1 from places_of(old) union all select *, 1 from places_of(new);
  return null;
end $$;

create trigger note_rank_change after insert or update or delete on standing
  for each row execute function note_rank_change();
create trigger note_rank_change after insert or update or delete on cpu_standing
  for each row execute function note_rank_change();

-- reading
--
-- These are stable, so they see one snapshot: their caller's. Statistics cannot tell how few rows
-- they read, and forbidding sorts keeps them to their indexes.

-- The first places at or above one, rising. It takes a number and not an upper end, because an index
-- scan that ends in a tie reads on to the end of the tie.
create function places_from(b board, from_score double precision, from_id text, wanted bigint)
returns table (place_score double precision, place_id text)
language plpgsql stable set enable_sort = off set plan_cache_mode = force_generic_plan as $$
begin
  if b.level is not null then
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

-- The band that holds a place. A board that has none yet has an empty lowest one.
create function band_at(b board, at_score double precision, at_id text)
returns table (score double precision, player_id text, players integer) language sql stable as $$
  select coalesce(band.score, '-infinity'), coalesce(band.player_id, ''), coalesce(band.players, 0)
  from (select) always left join (
    select * from rank_band where board = b and (score, player_id) <= (at_score, at_id)
    order by score desc, player_id desc limit 1) band on true
$$;

-- One more than the number of places above this one, which need not be on the board itself.
create function rank_of(b board, at_score double precision, at_id text) returns bigint
language plpgsql stable set enable_sort = off set plan_cache_mode = force_generic_plan as $$
declare
  band record;
  pending record;
begin
  select * into band from band_at(b, at_score, at_id);
  select coalesce(sum(delta), 0) as from_band,
         coalesce(sum(delta) filter (where (score, player_id) <= (at_score, at_id)), 0) as up_to_place
  into pending from rank_change where board = b and (score, player_id) >= (band.score, band.player_id);
  -- All from the band's start upwards, less those from there up to the place.
  return 1 + pending.from_band
    + (select coalesce(sum(players), 0) from rank_band
       where board = b and (score, player_id) >= (band.score, band.player_id))
    - (select count(*) from places_from(b, band.score, band.player_id, band.players + pending.up_to_place)
       where (place_score, place_id collate "C") <= (at_score, at_id));
end $$;

-- folding

-- Moves the changes into the bands, and keeps those near a size. Returns how many it moved: none
-- while another node is at it.
create function fold_ranks(size integer default 200) returns bigint
language plpgsql set enable_sort = off set jit = off set plan_cache_mode = force_generic_plan as $$
declare
  folded bigint;
begin
  if not exists (select from rank_change) then
    return 0;
  elsif not pg_try_advisory_xact_lock('rank_band'::regclass::oid::bigint) then
    return 0;
  end if;

  -- One statement, so that a crowded band is cut by the very rows whose changes it has taken in.
  with taken as (delete from rank_change returning *),
  touched as (
    select board, band.score, band.player_id, band.players + sum(delta) as players, count(*) as changes
    from taken, band_at(board, taken.score, taken.player_id) band
    group by board, band.score, band.player_id, band.players),
  written as (
    insert into rank_band
    select board, score, player_id, case when players > 2 * size then size else players end from touched
    union all
    select board, place_score, place_id, least(size, players - ordinality + 1)
    from touched, places_from(board, score, player_id, players) with ordinality
    where players > 2 * size and ordinality > 1 and (ordinality - 1) % size = 0
    on conflict (board, score, player_id) do update set players = excluded.players)
  select coalesce(sum(changes), 0) into folded from touched;

  -- A thin band turns back into a change, which the next fold adds to the band below.
  with thin as (delete from rank_band where players <= size / 4 and score > '-infinity' returning *)
  insert into rank_change select * from thin where players > 0;
  return folded;
end $$;
