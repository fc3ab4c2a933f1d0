--
-- PostgreSQL database dump
--


-- Dumped from database version 17.11
-- Dumped by pg_dump version 17.10

SET statement_timeout = 0;
SET lock_timeout = 0;
SET idle_in_transaction_session_timeout = 0;
SET transaction_timeout = 0;
SET client_encoding = 'UTF8';
SET standard_conforming_strings = on;
SELECT pg_catalog.set_config('search_path', '', false);
SET check_function_bodies = false;
SET xmloption = content;
SET client_min_messages = warning;
SET row_security = off;

--
-- Name: board; Type: TYPE; Schema: public; Owner: -
--

CREATE TYPE public.board AS (
	ruleset text,
	bot boolean,
	month date,
	level text
);


--
-- Name: band_at(public.board, double precision, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.band_at(b public.board, at_score double precision, at_id text) RETURNS TABLE(score double precision, player_id text, players integer)
    LANGUAGE sql STABLE
    AS $$
  select coalesce(band.score, '-infinity'), coalesce(band.player_id, ''), coalesce(band.players, 0)
  from (select) always left join (
    select * from rank_band where board = b and (score, player_id) <= (at_score, at_id)
    order by score desc, player_id desc limit 1) band on true
$$;


--
-- Name: copy_ban(text, boolean); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.copy_ban(player text, to_state boolean) RETURNS void
    LANGUAGE sql
    AS $$
  update standing set banned = to_state where player_id = player and banned <> to_state;
  update cpu_standing set banned = to_state where player_id = player and banned <> to_state;
$$;


--
-- Name: fold_ranks(integer); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.fold_ranks(size integer DEFAULT 200) RETURNS bigint
    LANGUAGE plpgsql
    SET enable_sort TO 'off'
    SET jit TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


--
-- Name: inherit_ban(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.inherit_ban() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  perform copy_ban(id, true) from player where id = new.player_id and ban_reason is not null;
  return null;
end $$;


--
-- Name: note_rank_change(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.note_rank_change() RETURNS trigger
    LANGUAGE plpgsql
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
begin
  insert into rank_change select *, -1 from places_of(old) union all select *, 1 from places_of(new);
  return null;
end $$;


--
-- Name: pass_ban_on(); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.pass_ban_on() RETURNS trigger
    LANGUAGE plpgsql
    AS $$
begin
  -- A first standing cannot be seen before it commits. This lock conflicts with the one that its
  -- foreign key takes, so either it is seen here or it sees the ban.
  perform from player where id = new.id for update;
  perform copy_ban(new.id, new.ban_reason is not null);
  return null;
end $$;


--
-- Name: places_from(public.board, double precision, text, bigint); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.places_from(b public.board, from_score double precision, from_id text, wanted bigint) RETURNS TABLE(place_score double precision, place_id text)
    LANGUAGE plpgsql STABLE
    SET enable_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


SET default_tablespace = '';

SET default_table_access_method = heap;

--
-- Name: cpu_standing; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.cpu_standing (
    player_id text NOT NULL COLLATE pg_catalog."C",
    ruleset text NOT NULL,
    level text NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    fewest_shots integer,
    score double precision NOT NULL,
    banned boolean DEFAULT false NOT NULL
);


--
-- Name: places_of(public.cpu_standing); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.places_of(s public.cpu_standing) RETURNS TABLE(board public.board, score double precision, player_id text)
    LANGUAGE sql IMMUTABLE
    AS $$
  select row(s.ruleset, false, null, s.level)::board, s.score, s.player_id where not s.banned
$$;


--
-- Name: standing; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.standing (
    player_id text NOT NULL COLLATE pg_catalog."C",
    ruleset text NOT NULL,
    rating double precision NOT NULL,
    deviation double precision NOT NULL,
    volatility double precision NOT NULL,
    score double precision NOT NULL,
    aged_at timestamp with time zone NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    month date NOT NULL,
    month_games integer NOT NULL,
    month_wins integer NOT NULL,
    bot boolean DEFAULT false NOT NULL,
    banned boolean DEFAULT false NOT NULL
);


--
-- Name: places_of(public.standing); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.places_of(s public.standing) RETURNS TABLE(board public.board, score double precision, player_id text)
    LANGUAGE sql IMMUTABLE
    AS $$
  select row(s.ruleset, s.bot, null, null)::board, s.score, s.player_id where not s.banned
  union all
  select row(s.ruleset, s.bot, s.month, null)::board, s.score, s.player_id where not s.banned
$$;


--
-- Name: rank_of(public.board, double precision, text); Type: FUNCTION; Schema: public; Owner: -
--

CREATE FUNCTION public.rank_of(b public.board, at_score double precision, at_id text) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET enable_sort TO 'off'
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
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


--
-- Name: appointed_name; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.appointed_name (
    folded_name text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: block; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.block (
    blocker_id text NOT NULL COLLATE pg_catalog."C",
    blocked_id text NOT NULL COLLATE pg_catalog."C"
);


--
-- Name: challenge; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.challenge (
    id text NOT NULL COLLATE pg_catalog."C",
    from_id text NOT NULL COLLATE pg_catalog."C",
    to_id text NOT NULL COLLATE pg_catalog."C",
    ruleset text NOT NULL,
    rated boolean NOT NULL,
    turn_seconds integer,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    closed text,
    game_id text COLLATE pg_catalog."C"
);


--
-- Name: chat_message; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.chat_message (
    id bigint NOT NULL,
    channel text NOT NULL,
    game_id text COLLATE pg_catalog."C",
    sender_id text NOT NULL COLLATE pg_catalog."C",
    text text NOT NULL,
    sent_at timestamp with time zone NOT NULL
);


--
-- Name: chat_message_id_seq; Type: SEQUENCE; Schema: public; Owner: -
--

ALTER TABLE public.chat_message ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.chat_message_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);


--
-- Name: ended_login; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ended_login (
    id text NOT NULL COLLATE pg_catalog."C",
    ended_at timestamp with time zone NOT NULL
);


--
-- Name: flyway_schema_history; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.flyway_schema_history (
    installed_rank integer NOT NULL,
    version character varying(50),
    description character varying(200) NOT NULL,
    type character varying(20) NOT NULL,
    script character varying(1000) NOT NULL,
    checksum integer,
    installed_by character varying(100) NOT NULL,
    installed_on timestamp without time zone DEFAULT now() NOT NULL,
    execution_time integer NOT NULL,
    success boolean NOT NULL
);


--
-- Name: game; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.game (
    id text NOT NULL COLLATE pg_catalog."C",
    host_id text NOT NULL COLLATE pg_catalog."C",
    visitor_id text COLLATE pg_catalog."C",
    ruleset text NOT NULL,
    rated boolean NOT NULL,
    unlisted boolean NOT NULL,
    clock_held boolean NOT NULL,
    first_mover smallint NOT NULL,
    turn_seconds integer,
    host_wins integer NOT NULL,
    visitor_wins integer NOT NULL,
    revision integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    deadline timestamp with time zone NOT NULL,
    ended_at timestamp with time zone,
    log bytea NOT NULL
)
WITH (fillfactor='80');


--
-- Name: held_seat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.held_seat (
    player_id text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    live boolean NOT NULL
);


--
-- Name: invitation; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.invitation (
    code text NOT NULL COLLATE pg_catalog."C",
    game_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL
);


--
-- Name: match_seat; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.match_seat (
    game_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    opponent_id text NOT NULL COLLATE pg_catalog."C",
    ruleset text NOT NULL,
    ended_at timestamp with time zone NOT NULL,
    unlisted boolean NOT NULL,
    placed boolean NOT NULL,
    won boolean,
    ended_early boolean NOT NULL,
    abandoned boolean NOT NULL,
    missed boolean NOT NULL,
    rated boolean NOT NULL,
    rating_before double precision,
    rating_after double precision
);


--
-- Name: moderation_entry; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.moderation_entry (
    id text NOT NULL COLLATE pg_catalog."C",
    moderator_id text NOT NULL COLLATE pg_catalog."C",
    action text NOT NULL,
    player_id text COLLATE pg_catalog."C",
    detail text NOT NULL,
    reason text NOT NULL,
    created_at timestamp with time zone NOT NULL
);


--
-- Name: node; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.node (
    id text NOT NULL COLLATE pg_catalog."C",
    seen_at timestamp with time zone NOT NULL,
    caught_up_at timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: presence; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.presence (
    player_id text NOT NULL COLLATE pg_catalog."C",
    node_id text NOT NULL COLLATE pg_catalog."C",
    since timestamp with time zone DEFAULT now() NOT NULL
);


--
-- Name: online; Type: VIEW; Schema: public; Owner: -
--

CREATE VIEW public.online AS
 SELECT presence.player_id,
    presence.node_id,
    presence.since
   FROM (public.presence
     JOIN public.node ON ((node.id = presence.node_id)))
  WHERE (node.seen_at > (now() - '00:00:05'::interval));


--
-- Name: player; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.player (
    id text NOT NULL COLLATE pg_catalog."C",
    name text NOT NULL,
    kind text NOT NULL,
    folded_name text NOT NULL COLLATE pg_catalog."C",
    shape text NOT NULL COLLATE pg_catalog."C",
    folded_shape text NOT NULL COLLATE pg_catalog."C",
    password_hash text,
    created_at timestamp with time zone NOT NULL,
    role text DEFAULT 'PLAYER'::text NOT NULL,
    issuer text,
    subject text,
    provided_role text DEFAULT 'PLAYER'::text NOT NULL,
    owner_id text COLLATE pg_catalog."C",
    muted_until timestamp with time zone,
    ban_reason text,
    deleted_at timestamp with time zone,
    erased boolean DEFAULT false NOT NULL
);


--
-- Name: rank_band; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rank_band (
    board public.board NOT NULL,
    score double precision NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    players integer NOT NULL
)
WITH (fillfactor='50');


--
-- Name: rank_change; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rank_change (
    board public.board NOT NULL,
    score double precision NOT NULL,
    player_id text NOT NULL COLLATE pg_catalog."C",
    delta integer NOT NULL
)
WITH (vacuum_truncate='false');


--
-- Name: rematch; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.rematch (
    game_id text NOT NULL COLLATE pg_catalog."C",
    from_id text NOT NULL COLLATE pg_catalog."C",
    to_id text NOT NULL COLLATE pg_catalog."C",
    from_seat text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    next_game_id text COLLATE pg_catalog."C"
);


--
-- Name: report; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.report (
    id text NOT NULL COLLATE pg_catalog."C",
    reporter_id text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    message text,
    reason text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    closed boolean NOT NULL
);


--
-- Name: session; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.session (
    id text NOT NULL COLLATE pg_catalog."C",
    token_hash text NOT NULL COLLATE pg_catalog."C",
    player_id text NOT NULL COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    method text DEFAULT 'PASSWORD'::text NOT NULL,
    label text DEFAULT ''::text NOT NULL,
    seen_at timestamp with time zone DEFAULT now() NOT NULL,
    provider_login text,
    sealed_tokens text,
    renew_at timestamp with time zone
);


--
-- Name: spectator_count; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spectator_count (
    game_id text NOT NULL COLLATE pg_catalog."C",
    node_id text NOT NULL COLLATE pg_catalog."C",
    count integer NOT NULL
);


--
-- Name: tally; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.tally (
    player_id text NOT NULL COLLATE pg_catalog."C",
    against_cpu boolean NOT NULL,
    games integer NOT NULL,
    wins integer NOT NULL,
    fleets_sunk integer NOT NULL,
    shots_to_sink bigint NOT NULL,
    streak integer NOT NULL,
    best_streak integer NOT NULL
);


--
-- Name: ticket; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.ticket (
    player_id text NOT NULL COLLATE pg_catalog."C",
    id text NOT NULL COLLATE pg_catalog."C",
    ruleset text NOT NULL,
    rated boolean NOT NULL,
    turn_seconds integer NOT NULL,
    bot boolean DEFAULT false NOT NULL,
    rating double precision NOT NULL,
    last_opponent_id text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL
);


--
-- Data for Name: appointed_name; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: block; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.block (blocker_id, blocked_id) VALUES
	('Ss0kfjG73a', 'dVowbKeRgP');


--
-- Data for Name: challenge; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.challenge (id, from_id, to_id, ruleset, rated, turn_seconds, created_at, expires_at, closed, game_id) VALUES
	('VFlKOhDZXl', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', true, NULL, '2026-12-25 14:43:16.683796+00', '2026-12-25 14:45:16.71+00', 'ACCEPTED', 'D0UXmRvISw'),
	('QXKwceK6j7', 'Ss0kfjG73a', 'XWz0fhy3gT', 'CLASSIC', false, NULL, '2026-12-25 14:43:17.518376+00', '2026-12-25 14:45:17.527+00', 'ACCEPTED', 'cqTrDojxwe'),
	('HRe9kRhIsA', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', true, NULL, '2026-12-25 14:43:17.694127+00', '2026-12-25 14:45:17.704+00', 'ACCEPTED', 'ueiIoQwVeN'),
	('dcC2CCUWSa', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', true, 5, '2026-12-25 14:43:17.786535+00', '2026-12-25 14:45:17.793+00', 'ACCEPTED', 'kLIZ0s2hGR'),
	('SsUszRrEnl', 'Ss0kfjG73a', 'bah4GJrs0E', 'CLASSIC', false, 259200, '2026-12-25 14:43:23.812502+00', '2027-01-01 14:43:23.819+00', 'ACCEPTED', 'BVWkCi8NXl'),
	('Zva1mcSY6K', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', true, 259200, '2026-12-25 14:43:23.861722+00', '2027-01-01 14:43:23.872+00', 'ACCEPTED', 'f4l3wX5GkG'),
	('jTbRbUnUrh', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', true, NULL, '2026-12-25 14:43:24.127337+00', '2026-12-25 14:45:24.137+00', 'ACCEPTED', 'AoNcMWBvgf'),
	('twCaNQkl5C', 'Ss0kfjG73a', 'XWz0fhy3gT', 'COMPACT', false, NULL, '2026-12-25 14:43:24.441484+00', '2026-12-25 14:45:24.451+00', 'ACCEPTED', 'Qw1hm1ZEiS'),
	('k5nze8TXF2', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', true, NULL, '2026-12-25 14:43:24.528002+00', '2026-12-25 14:45:24.537+00', 'ACCEPTED', 'cGitgjpbWK'),
	('QvjzTnlBlT', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', true, 5, '2026-12-25 14:43:24.576307+00', '2026-12-25 14:45:24.582+00', 'ACCEPTED', 'RvWXzK0CTA'),
	('zE59T8sdHj', 'Ss0kfjG73a', 'bah4GJrs0E', 'COMPACT', false, 259200, '2026-12-25 14:43:30.528251+00', '2027-01-01 14:43:30.535+00', 'ACCEPTED', 'Ohpax8IVJ0'),
	('pDhrZnB2aS', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', true, 259200, '2026-12-25 14:43:30.576671+00', '2027-01-01 14:43:30.583+00', 'ACCEPTED', 'T3rHYVTNNP'),
	('ykFW2iBUVc', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', true, NULL, '2026-12-25 14:43:30.822167+00', '2026-12-25 14:45:30.834+00', 'ACCEPTED', 'iuCbWWUryD'),
	('TE5i49TSMu', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SALVO', false, NULL, '2026-12-25 14:43:30.936238+00', '2026-12-25 14:45:30.945+00', 'ACCEPTED', 'k7aVhyC4o9'),
	('B5ypcIv0na', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', true, NULL, '2026-12-25 14:43:31.03245+00', '2026-12-25 14:45:31.04+00', 'ACCEPTED', 'J4CSwfKry4'),
	('N6KAZK2pPg', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', true, 5, '2026-12-25 14:43:31.105009+00', '2026-12-25 14:45:31.111+00', 'ACCEPTED', 'NgapGQSGox'),
	('BUC3nKXnMQ', 'Ss0kfjG73a', 'bah4GJrs0E', 'SALVO', false, 259200, '2026-12-25 14:43:36.504231+00', '2027-01-01 14:43:36.512+00', 'ACCEPTED', 'Kx6u8wXRqh'),
	('TgLhbjWZZo', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', true, 259200, '2026-12-25 14:43:36.539189+00', '2027-01-01 14:43:36.543+00', 'ACCEPTED', 'nhm4Vh5tB6'),
	('ti6ivaySNP', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', true, NULL, '2026-12-25 14:43:36.685491+00', '2026-12-25 14:45:36.689+00', 'ACCEPTED', 'tNOQrY434P'),
	('tIsoQFeWn9', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SEA_BATTLE', false, NULL, '2026-12-25 14:43:36.842361+00', '2026-12-25 14:45:36.848+00', 'ACCEPTED', 'qCp31hxVVI'),
	('ngBcXfM4qS', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', true, NULL, '2026-12-25 14:43:36.92775+00', '2026-12-25 14:45:36.935+00', 'ACCEPTED', 'eJYnmCEsDO'),
	('My45X1UN5g', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', true, 5, '2026-12-25 14:43:36.981644+00', '2026-12-25 14:45:36.989+00', 'ACCEPTED', 'aRTFapVXiK'),
	('sYKEV2pddC', 'Ss0kfjG73a', 'bah4GJrs0E', 'SEA_BATTLE', false, 259200, '2026-12-25 14:43:42.551353+00', '2027-01-01 14:43:42.555+00', 'ACCEPTED', 'dXwQFgt7iu'),
	('qQSZnnZ0VH', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', true, 259200, '2026-12-25 14:43:42.582241+00', '2027-01-01 14:43:42.587+00', 'ACCEPTED', 'ktfTiGy9kZ'),
	('N3PExVG3OB', 'KXXZZTbYsr', 'qKOsgInS9g', 'CLASSIC', true, 259200, '2026-12-25 14:43:42.752452+00', '2027-01-01 14:43:42.76+00', 'ACCEPTED', 'elgdpUpUk3'),
	('BGtL38GT45', 'bah4GJrs0E', 'XWz0fhy3gT', 'SALVO', true, 259200, '2026-12-25 14:43:45.330495+00', '2027-01-01 14:43:45.333+00', NULL, NULL);


--
-- Data for Name: chat_message; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_message (id, channel, game_id, sender_id, text, sent_at) OVERRIDING SYSTEM VALUE VALUES
	(1, 'PLAYERS', 'f4l3wX5GkG', 'XWz0fhy3gT', 'Your move.', '2026-12-25 14:43:23.976+00'),
	(2, 'PLAYERS', 'T3rHYVTNNP', 'XWz0fhy3gT', 'Your move.', '2026-12-25 14:43:30.689+00'),
	(3, 'PLAYERS', 'nhm4Vh5tB6', 'XWz0fhy3gT', 'Your move.', '2026-12-25 14:43:36.612+00'),
	(4, 'PLAYERS', 'ktfTiGy9kZ', 'XWz0fhy3gT', 'Your move.', '2026-12-25 14:43:42.652+00'),
	(5, 'LOBBY', NULL, 'Ss0kfjG73a', 'Who''s for a game? 🚢 \o/', '2026-12-25 14:43:45.141+00'),
	(6, 'LOBBY', NULL, 'dVowbKeRgP', 'Not with you.', '2026-12-25 14:43:45.149+00');


--
-- Data for Name: cpu_standing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cpu_standing (player_id, ruleset, level, games, wins, fewest_shots, score, banned) VALUES
	('XWz0fhy3gT', 'CLASSIC', 'admiral', 1, 0, NULL, -1000, false),
	('XWz0fhy3gT', 'COMPACT', 'admiral', 1, 0, NULL, -1000, false),
	('XWz0fhy3gT', 'SALVO', 'admiral', 1, 0, NULL, -1000, false),
	('XWz0fhy3gT', 'SEA_BATTLE', 'admiral', 1, 0, NULL, -1000, false),
	('y9CWwkOFt2', 'CLASSIC', 'random', 3, 1, 89, 999997911, false);


--
-- Data for Name: ended_login; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) VALUES
	(1, '1', 'schema', 'SQL', 'db/migration/V1__schema.sql', 1987488469, 'wardroom', '2026-12-25 14:43:06.635953', 96, true),
	(2, '2', 'ranks', 'SQL', 'db/migration/V2__ranks.sql', 1145128578, 'wardroom', '2026-12-25 14:43:06.793113', 25, true);


--
-- Data for Name: game; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.game (id, host_id, visitor_id, ruleset, rated, unlisted, clock_held, first_mover, turn_seconds, host_wins, visitor_wins, revision, created_at, deadline, ended_at, log) VALUES
	('kLIZ0s2hGR', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', true, false, false, 1, 5, 0, 0, 9, '2026-12-25 14:43:17.811+00', '2026-12-25 14:43:22.898+00', '2026-12-25 14:43:23.173+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660e0002175eb72d829c10c54ecaa8a83a11ed7be33dcdfd661301042435ba00e085ed0c92a606ef17de4264102855d00012020602060005030a0109689b290002'),
	('jTGvPi9kCW', 'bah4GJrs0E', NULL, 'CLASSIC', false, false, false, 0, NULL, 0, 0, 1, '2026-12-25 14:43:23.216+00', '2027-01-01 14:43:23.234+00', '2026-12-25 14:43:23.234+00', '\x64000a62616834474a727330450b436f7261204f27486172610168120203'),
	('D0UXmRvISw', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', true, false, false, 0, NULL, 0, 0, 37, '2026-12-25 14:43:16.776+00', '2026-12-25 14:43:47.423+00', '2026-12-25 14:43:17.423+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b70166690054152a4144f43455ac2e3603ace3a557b915cb7925665b01184802af4c6d975a3eab5d3915711c5549a6eb8bf600260010020e150b030a1612040c0108180e02111910030e1a1404101b0f050d1c0c06112f080709390808054308090b48090a09490b0b0c4a100c0a4b0a0d074c0b0e094d1168000000'),
	('cqTrDojxwe', 'Ss0kfjG73a', 'XWz0fhy3gT', 'CLASSIC', false, false, false, 0, NULL, 0, 0, 9, '2026-12-25 14:43:17.55+00', '2026-12-25 14:43:47.664+00', '2026-12-25 14:43:17.674+00', '\x64000a5373306b666a473733610842c3a96e20e6b5b70164000a58577a3066687933675403416e6e016613005c9761b7a4ccb5eed2d70bf30cf65885fc65e95649661a010060afba4ba800adf9fa298125ec43fe78bec5e8060512000d000a1708010c2108680a0001'),
	('ueiIoQwVeN', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', true, false, false, 0, NULL, 0, 0, 2, '2026-12-25 14:43:17.729+00', '2026-12-25 14:43:47.729+00', '2026-12-25 14:43:17.77+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b7016612012937c8544acfc44e63d838a77a97e5111059fdcaf068170203'),
	('UWk0PwBQr5', 'XWz0fhy3gT', 'cpu-line', 'CLASSIC', false, false, false, 0, NULL, 0, 0, 36, '2026-12-25 14:43:23.252+00', '2027-01-01 14:43:23.503+00', '2026-12-25 14:43:23.503+00', '\x64000a58577a3066687933675403416e6e016500086370752d6c696e6508435055204c696e6503046c696e65013008607210f92ed052465b9655c2ff4a00660001a4008f9d17af0e6d37384901d6b33aaf038c2ca711661b00b033c84b0186d2bc9d107441739e1333fc1aec878367130000671c0001000b0d0601075b0202074703030932030f0521061708140818091003190700021d0434032306aa03240cb5032703b6022e03b7023107b30438071d03420655034c0a68000000'),
	('f4l3wX5GkG', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', true, false, false, 0, 259200, 0, 0, 8, '2026-12-25 14:43:23.891+00', '2026-12-28 14:43:23.965+00', NULL, '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b70166110082ab55519cbb1b47f65fac4ddc0ac9533ed353f5cd660d01899e3953413c70b33b628f7175303f242dbbc17fb9000b00070909020713030c07'),
	('iuCbWWUryD', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', true, false, false, 1, NULL, 0, 0, 11, '2026-12-25 14:43:30.847+00', '2026-12-25 14:44:00.912+00', '2026-12-25 14:43:30.912+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b7016608000fc3cfb43aee4b4a74233860036883734a09bec41d660801a5185792401c416f990596dff92132820e9649ebfd0001020304090001020304060f10111213041218191a03343a3b3e43041b1c2505484d4f570405060a596163050468000100'),
	('m9rzbtvomM', 'XWz0fhy3gT', 'cpu-admiral', 'COMPACT', false, false, false, 0, NULL, 0, 0, 13, '2026-12-25 14:43:30.734+00', '2027-01-01 14:43:30.813+00', NULL, '\x64000a58577a3066687933675403416e6e0165000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c012822536e999f8e78ba7dded9fb7a93c005190ab04993480690c2892214b03797560d395f2f1f32bc5700660001281522b4949225ff74f9c475f803822b226e5a21c8660c00180a8d425b8161819e192ba3086a32faae1d37959d000b1702010798040202990303069a0404089b070509a104'),
	('RvWXzK0CTA', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', true, false, false, 0, 5, 0, 0, 9, '2026-12-25 14:43:24.596+00', '2026-12-25 14:43:29.646+00', '2026-12-25 14:43:30.21+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660a002214b03797597c41a0a7c3fe9f73f6aec8b9a6392f6609015b8a939c964ae755c93184bbe97e8ec822c044870f000800040a0414071304150468bc2b0102'),
	('AoNcMWBvgf', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', true, false, false, 1, NULL, 0, 0, 33, '2026-12-25 14:43:24.15+00', '2026-12-25 14:43:54.41+00', '2026-12-25 14:43:24.41+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660a001f32bc5700f209568f455fd217b3fb46c218eba9d8661b010d80895a5e1d2fa7ce4cc69608b943013be7010a0c020c0106000a0005010809071f0602062006030621040404220605053204060433050704340608073c070b0d46090c085005110557061209580d1505591668000100'),
	('vWTASu6P0p', 'bah4GJrs0E', NULL, 'COMPACT', false, false, false, 0, NULL, 0, 0, 1, '2026-12-25 14:43:30.232+00', '2027-01-01 14:43:30.241+00', '2026-12-25 14:43:30.241+00', '\x64000a62616834474a727330450b436f7261204f27486172610168090203'),
	('Z1BfdrWF5V', 'XWz0fhy3gT', 'cpu-parity', 'COMPACT', false, false, false, 0, NULL, 0, 0, 32, '2026-12-25 14:43:30.254+00', '2027-01-01 14:43:30.366+00', '2026-12-25 14:43:30.366+00', '\x64000a58577a3066687933675403416e6e0165000a6370752d7061726974790a43505520506172697479030670617269747901e3faf9f09185775021cd8866454bf9e5006600014903181bba6602d55f9fa9fc7bca8e7e1df751dcb7660700480690c2892ca94991976f92d69f6df6de72d3efd36709000067060001030a0b020403370205044f0218021c02190442011a04c3011b03cc021c03d6011d0363013a060f024407580249031f034a042a024b0516024c0468000000'),
	('RaCO2oE2Md', 'XWz0fhy3gT', 'cpu-admiral', 'CLASSIC', false, false, false, 1, NULL, 0, 0, 15, '2026-12-25 14:43:23.669+00', '2027-01-01 14:43:23.778+00', '2026-12-25 14:43:23.778+00', '\x64000a58577a3066687933675403416e6e0165000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c012e8e182448613f479109537b2a10a3e104b033c84b0102175eb72d0060afba4b54152a41446600015b0632494d322ba2e8839cac9af97572c13fe2d8a466100084a70500d21de6ed2ffd4b43f2077d899fe872239639130008440401092e060207230a03043e03040549050505180468040101'),
	('JZmhvRBB8L', 'bah4GJrs0E', NULL, 'CLASSIC', false, true, false, 1, 259200, 0, 0, 0, '2026-12-25 14:43:23.802+00', '2026-12-26 14:43:23.802+00', NULL, '\x64000a62616834474a727330450b436f7261204f274861726101'),
	('BVWkCi8NXl', 'Ss0kfjG73a', 'bah4GJrs0E', 'CLASSIC', false, false, false, 0, 259200, 0, 0, 1, '2026-12-25 14:43:23.832+00', '2026-12-28 14:43:23.832+00', NULL, '\x64000a5373306b666a473733610842c3a96e20e6b5b70164000a62616834474a727330450b436f7261204f274861726101660b0002a38aa09b1d43a16d240bdd7367a1ce572da1e0c9'),
	('YEngXg3BXT', 'XWz0fhy3gT', 'cpu-admiral', 'COMPACT', false, false, false, 1, NULL, 0, 0, 15, '2026-12-25 14:43:30.432+00', '2027-01-01 14:43:30.49+00', '2026-12-25 14:43:30.49+00', '\x64000a58577a3066687933675403416e6e0165000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c017f465fbb60554384cdb88c5cee39d7ff04480690c2892214b03797560d395f2f1f32bc5700660001839599c6b348f712e8a56bce47c7b9b5d9f37a8d1b660a00190ab04993f6cc237fe63be362b72efa43ead338942f06000d3a030104c4030202ce030303b002040257020502240168020101'),
	('EZ03SzJJ5n', 'XWz0fhy3gT', 'cpu-admiral', 'CLASSIC', false, false, false, 1, NULL, 0, 0, 14, '2026-12-25 14:43:24.043+00', '2027-01-01 14:43:24.121+00', NULL, '\x64000a58577a3066687933675403416e6e0165000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c01f850fba1c92f8b6da1fb706f88cddef10584a70500d2b033c84b0102175eb72d0060afba4b54152a41446600010151bab64827732ac3b80443e228494bbdf4f7305066080051c5a88a2a50180132114a7bb6636dfb8da3f4d25e2e0400113908010344050204230203083e040404490405051802'),
	('ChzHB84LcI', 'bah4GJrs0E', NULL, 'COMPACT', false, true, false, 1, 259200, 0, 0, 0, '2026-12-25 14:43:30.517+00', '2026-12-26 14:43:30.517+00', NULL, '\x64000a62616834474a727330450b436f7261204f274861726101'),
	('Qw1hm1ZEiS', 'Ss0kfjG73a', 'XWz0fhy3gT', 'COMPACT', false, false, false, 0, NULL, 0, 0, 9, '2026-12-25 14:43:24.465+00', '2026-12-25 14:43:54.516+00', '2026-12-25 14:43:24.519+00', '\x64000a5373306b666a473733610842c3a96e20e6b5b70164000a58577a3066687933675403416e6e016607008590942a800fd10a69740987322a02efdafd5d73e6660d01560d395f2fe79afa55e277788af01406c0065679dc000c01040d0400020e04050568030001'),
	('cGitgjpbWK', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', true, false, false, 0, NULL, 0, 0, 2, '2026-12-25 14:43:24.547+00', '2026-12-25 14:43:54.547+00', '2026-12-25 14:43:24.566+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660a011e39bec69d3c2258fc16d1b37d2788f425d362ee3568090203'),
	('Ohpax8IVJ0', 'Ss0kfjG73a', 'bah4GJrs0E', 'COMPACT', false, false, false, 0, 259200, 0, 0, 1, '2026-12-25 14:43:30.546+00', '2026-12-28 14:43:30.546+00', NULL, '\x64000a5373306b666a473733610842c3a96e20e6b5b70164000a62616834474a727330450b436f7261204f274861726101660e002e0414ab2413d96c97faf2358e4326776ed3c3f7d0'),
	('T3rHYVTNNP', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', true, false, false, 0, 259200, 0, 0, 8, '2026-12-25 14:43:30.595+00', '2026-12-28 14:43:30.674+00', NULL, '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660e00c30aa1403dc7d04cb2688889f332cf370f0f6c622c66080151021eb15f6b924b320be796d27942e5a6879122c1001b000502090a0603050b05'),
	('k7aVhyC4o9', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SALVO', false, false, false, 0, NULL, 0, 0, 9, '2026-12-25 14:43:30.96+00', '2026-12-25 14:44:01.012+00', '2026-12-25 14:43:31.016+00', '\x64000a5373306b666a473733610842c3a96e20e6b5b70164000a58577a3066687933675403416e6e01660900b298cf24a0b57ac2b0ee8ccebb40492236c9471e646606019db5bc00cc45b45d7e23a0a9a1ad399bed30b05e5b0304050607060001020304030001021d2703182022241231353b3c3f0425262a2c0368040001'),
	('J4CSwfKry4', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', true, false, false, 0, NULL, 0, 0, 2, '2026-12-25 14:43:31.057+00', '2026-12-25 14:44:01.057+00', '2026-12-25 14:43:31.093+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660c014924825eb023ac0cf6ae1d4552ff9fa14494a53f2d68180203'),
	('m8vaKkjuVO', 'XWz0fhy3gT', 'cpu-admiral', 'SALVO', false, false, false, 1, NULL, 0, 0, 7, '2026-12-25 14:43:36.432+00', '2027-01-01 14:43:36.472+00', '2026-12-25 14:43:36.472+00', '\x64000a58577a3066687933675403416e6e0165000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c018fdb006ca73fb455ea59dd30c9d3e51304165f523e259e928647339db5bc00cc0fc3cfb43a6600015c1a83b3525a47a665801647c90e9380b2d95f9642660c0021813d1aad453a0d4311084a6062b64e4673a81925362d3f24170b000102030402a3aeabb7c9030506070803c0bea5a2bd0568040101'),
	('tvcj78ymGz', 'bah4GJrs0E', NULL, 'SALVO', false, true, false, 0, 259200, 0, 0, 0, '2026-12-25 14:43:36.492+00', '2026-12-26 14:43:36.492+00', NULL, '\x64000a62616834474a727330450b436f7261204f274861726101'),
	('Kx6u8wXRqh', 'Ss0kfjG73a', 'bah4GJrs0E', 'SALVO', false, false, false, 1, 259200, 0, 0, 1, '2026-12-25 14:43:36.521+00', '2026-12-28 14:43:36.521+00', NULL, '\x64000a5373306b666a473733610842c3a96e20e6b5b70164000a62616834474a727330450b436f7261204f274861726101660900b19cb4b795b49b74762c607a8225340bed7ef520eb'),
	('NgapGQSGox', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', true, false, false, 0, 5, 0, 0, 9, '2026-12-25 14:43:31.123+00', '2026-12-25 14:43:36.167+00', '2026-12-25 14:43:36.262+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b7016606009e92864733684588a8a30265b6cbbf94b45074e374660601b0b1ada8ab91b647f4fbe67fddfb0a4bb43f40d567000102030406000102030403282b2d3031020610121a1c033235373a041e2628300e68e7270102'),
	('Hrz8vI0N0s', 'bah4GJrs0E', NULL, 'SALVO', false, false, false, 1, NULL, 0, 0, 1, '2026-12-25 14:43:36.282+00', '2027-01-01 14:43:36.291+00', '2026-12-25 14:43:36.291+00', '\x64000a62616834474a727330450b436f7261204f27486172610168090203'),
	('nhm4Vh5tB6', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', true, false, false, 0, 259200, 0, 0, 8, '2026-12-25 14:43:36.553+00', '2026-12-28 14:43:36.604+00', NULL, '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660a00b6bfc6058b155130d163dd2d4e88a9311aed7c200d660801b4425e86896b00dd90419f92ee409fde2c6316b71900010203040a000102030407060910131a0405060705343e4243030b153604'),
	('b4JCWQcprZ', 'XWz0fhy3gT', 'cpu-risky', 'SALVO', false, false, false, 0, NULL, 0, 0, 10, '2026-12-25 14:43:36.303+00', '2027-01-01 14:43:36.361+00', '2026-12-25 14:43:36.361+00', '\x64000a58577a3066687933675403416e6e016500096370752d7269736b7909435055205269736b7903057269736b790139d1e8bb317f4843dc271ea8e29890f300660001a78890b2817ef14bfe931c09b6e4af52f5c0e2583d660a00165f523e2560eac61fa4e133f7d2f2baecc5d04537670700006708000101080b1012072d36243f021a1c24262705c0b50231323b3c4506bec107464f00020468000000'),
	('E3LihvdTZm', 'XWz0fhy3gT', 'cpu-admiral', 'SALVO', false, false, false, 1, NULL, 0, 0, 6, '2026-12-25 14:43:36.653+00', '2027-01-01 14:43:36.68+00', NULL, '\x64000a58577a3066687933675403416e6e0165000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c01e2ec10df758def8779d5805e758a834b0521813d1aad165f523e259e928647339db5bc00cc0fc3cfb43a6600011eb240812d12c66372dbf86c3acbf6121047466a79660a001e861bb25b3893e127d68c2212ad00f4d96eba6cc52d363f241705000102030404a5a3ae9aa2030506070809039098868ea002'),
	('Gmo1r6ToI6', 'XWz0fhy3gT', 'cpu-admiral', 'SEA_BATTLE', false, false, false, 1, NULL, 0, 0, 16, '2026-12-25 14:43:42.48+00', '2027-01-01 14:43:42.531+00', '2026-12-25 14:43:42.531+00', '\x64000a58577a3066687933675403416e6e0165000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c011998f12bf08eaf61210ec68fbd1740e3040bafc71a34c5081e495ea19c61a8c15e0407095c56173507c9d105263c459e9093355c60022139636600015db1b607999b0134595a84a5f3f26a06cc936feb4ac4f4c9c1506606001e43c8870c621327325f37135b4a85505e5652c7485dd0d735a213035b0c00055004010202035202060203023c01040228030501140268010101'),
	('ntSU4Oa0Yj', 'bah4GJrs0E', NULL, 'SEA_BATTLE', false, true, false, 0, 259200, 0, 0, 0, '2026-12-25 14:43:42.544+00', '2026-12-26 14:43:42.544+00', NULL, '\x64000a62616834474a727330450b436f7261204f274861726101'),
	('dXwQFgt7iu', 'Ss0kfjG73a', 'bah4GJrs0E', 'SEA_BATTLE', false, false, false, 0, 259200, 0, 0, 1, '2026-12-25 14:43:42.563+00', '2026-12-28 14:43:42.563+00', NULL, '\x64000a5373306b666a473733610842c3a96e20e6b5b70164000a62616834474a727330450b436f7261204f274861726101660b003815bf01c64b1b326163acf379c9bd4b23826ffe9fcdb7eda8c7'),
	('qCp31hxVVI', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SEA_BATTLE', false, false, false, 1, NULL, 0, 0, 9, '2026-12-25 14:43:36.858+00', '2026-12-25 14:44:06.903+00', '2026-12-25 14:43:36.909+00', '\x64000a5373306b666a473733610842c3a96e20e6b5b70164000a58577a3066687933675403416e6e01660800b48ebc14b9bb08101d582452eb26a143ba1cffdebc2a641ae91e66050156173507c9d105263c45be9f23d1695723d0e725045501ba01130008000308060e041006140568060001'),
	('eJYnmCEsDO', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', true, false, false, 1, NULL, 0, 0, 2, '2026-12-25 14:43:36.947+00', '2026-12-25 14:44:06.947+00', '2026-12-25 14:43:36.965+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660a0146a75a8bab5e0e10123834445b738c2b8fe8fb25e2835781813968080203'),
	('NafoVOa7h3', 'y9CWwkOFt2', 'cpu-random', 'CLASSIC', false, false, false, 1, NULL, 0, 0, 196, '2026-12-25 14:43:42.899+00', '2027-01-01 14:43:43.51+00', '2026-12-25 14:43:43.51+00', '\x64000a79394357776b4f4674320f426f6c6442617272616375646137320065000a6370752d72616e646f6d0a4350552052616e646f6d030672616e646f6d017447e0b23f0f5f98c1d705997509fa6c00660001b7c40f46516340d15811d74a4b0e90fde2b2bd324e660c002341378082b7cbb7afa961baa6974efee2c39e8f6f410200074602010125010202100103011f0204021c0005023d0106014a010701440108023e00090143010a0120020b013a030c0318010d040c020e0122010f0a1d02100254011102620312084d0913020b0114090502150250001602020117012b0118033b02190545011a0148011b014e011c0116011d012d011e0101011f0447032005070421031104220349012304590124045a0125022c012602000227020e0328145b0229042e022a0555042b055f022c0860032d0334022e014b022f01360430060a023105130632043c043301140134044f0235071a02360315033703190238052701390231023a030f033b054c023c0552053d065d013e0617053f04630240033803410332034204370443051e0244025c01450226064603080347073904480a5303490312044a0340054b0521064c0624034d0528074e08510a4f03560350053f03510430095205060253035e0154022a0155022f0156061b025702040158040302590458025a0333015b0635035c0457035d0242035e030d025f0329036003230168000100'),
	('BNLrXhY1O6', 'y9CWwkOFt2', 'cpu-random', 'CLASSIC', false, false, false, 1, NULL, 0, 0, 178, '2026-12-25 14:43:43.527+00', '2027-01-01 14:43:43.928+00', '2026-12-25 14:43:43.928+00', '\x64000a79394357776b4f4674320f426f6c6442617272616375646137320065000a6370752d72616e646f6d0a4350552052616e646f6d030672616e646f6d019517f361aeac91d9b8ac887cc21524c000660001235b018a21c05b4dab333c410a7828bab7e70557f466060099819ab2ac1cfe0cbb874de545ecb1d201bf4a89e72c02000a59050102110102033c01030242010402290105022701060315070705480808054f0209064e060a032d010b022a010c0216010d025e010e0255010f01370110014b01110240001202360113026300140207011501140116022e011701570118020300190224011a0260011b023f031c0835051d0921061e030c021f045102200820042105170222034c0123034701240432012503340226032b012702280128025c0229020d012a023d012b0c13022c0445022d0254022e010f012f025b0130020e01310244003202090133011c03340219013502020336055001370318023804580139021f013a011b013b0252023c013b013d0225013e015d003f0153014001330141010a0142011d014301380144020b0045015601460141014703230148034d05490449014a0304024b0226014c083e024d0262044e0322014f021e02500206015102390152031a02530208015402460155040003560412015702010168000100'),
	('elgdpUpUk3', 'KXXZZTbYsr', 'qKOsgInS9g', 'CLASSIC', true, false, false, 1, 259200, 0, 0, 9, '2026-12-25 14:43:42.768+00', '2026-12-28 14:43:42.806+00', '2026-12-25 14:43:42.808+00', '\x64000a4b58585a5a5462597372077361696c6f72310264000a714b4f7367496e533967077361696c6f723202660d000c5d8aaf4d707c427b213c2996eb193be9aef62f3c660a01208b1a2eb2b575778225096ecf3a27464ce49e4160000500020a030b020c02150168020001'),
	('ktfTiGy9kZ', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', true, false, false, 1, 259200, 0, 0, 8, '2026-12-25 14:43:42.597+00', '2026-12-28 14:43:42.646+00', NULL, '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660900a88fb89d3a530120363e6c3c569839d699e9c6f71c56f6b0ae076611015195ad8386bb273f58606a834ae90c28bf22ce67a04d34f927830005000301030f0619031d03'),
	('aRTFapVXiK', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', true, false, false, 1, 5, 0, 0, 9, '2026-12-25 14:43:37.005+00', '2026-12-25 14:43:42.046+00', '2026-12-25 14:43:42.291+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660800a19c61a8c15e0407095c0aa628586c9ad2028c4301472bc724c3660901a88452810640252c344edf626cf5474f3a749bd44d5be2bc5074000800020402070309061c0368fd280002'),
	('MXDMoZyuvr', 'bah4GJrs0E', NULL, 'SEA_BATTLE', false, false, false, 1, NULL, 0, 0, 1, '2026-12-25 14:43:42.328+00', '2027-01-01 14:43:42.336+00', '2026-12-25 14:43:42.336+00', '\x64000a62616834474a727330450b436f7261204f27486172610168080203'),
	('tNOQrY434P', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', true, false, false, 0, NULL, 0, 0, 24, '2026-12-25 14:43:36.7+00', '2026-12-25 14:44:06.816+00', '2026-12-25 14:43:36.816+00', '\x64000a58577a3066687933675403416e6e0164000a5373306b666a473733610842c3a96e20e6b5b701660b009e9093355c6002213963749e0225c07e13e8c68da3353d1f776f66090103a848a2cf60161b2e3b9a5fa85982debbec33953ae89302129d00060005030304090507060316041b03220328032c062e0332043b033c04480349054a034f0459046008610368000000'),
	('y65TMW11vO', 'XWz0fhy3gT', 'cpu-density', 'SEA_BATTLE', false, false, false, 1, NULL, 0, 0, 24, '2026-12-25 14:43:42.349+00', '2027-01-01 14:43:42.428+00', '2026-12-25 14:43:42.428+00', '\x64000a58577a3066687933675403416e6e0165000b6370752d64656e736974790b4350552044656e73697479030764656e73697479014a3feba130b0ee73af12cb7db8e0209500660001c5111433c8d5032426375f8f188543b4fa022819c89a7bfb1bbb6608000bafc71a34c5081e495efbeae7f342121e6581c550c043ff677523026705000067070001030611021203130114021502160224092603330134023703450148024f025204550559035f02630268000000'),
	('P2Y6YCrKFt', 'XWz0fhy3gT', 'cpu-admiral', 'SEA_BATTLE', false, false, false, 1, NULL, 0, 0, 16, '2026-12-25 14:43:42.707+00', '2027-01-01 14:43:42.747+00', NULL, '\x64000a58577a3066687933675403416e6e0165000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c01a8d2ef14b63a85ea82a4ff102107bb59051e43c8870c621327325f0bafc71a34c5081e495ea19c61a8c15e0407095c56173507c9d105263c459e9093355c6002213963660001a7879e18374613204b5347cd23b5c57b1566290afebefbed98fd6606004620ae01bb5e1c325a619ba1122e0037b5b16cf66b14991ada4e5b0300045002010152020202470108030302130204035d0205035f02e002'),
	('MX2P2ctZNL', 'y9CWwkOFt2', 'cpu-random', 'CLASSIC', false, false, false, 1, NULL, 0, 0, 179, '2026-12-25 14:43:43.943+00', '2027-01-01 14:43:44.234+00', '2026-12-25 14:43:44.234+00', '\x64000a79394357776b4f4674320f426f6c6442617272616375646137320065000a6370752d72616e646f6d0a4350552052616e646f6d030672616e646f6d0105720b32a02f4bf321644c29897a848700660001b0af0b35933b12ecaa3d87342dce6b9a82ea56ab5b660500462153381f34ffba0c2c5a8375e14451523917bdbc390200021402010234030204620203023a0104021a00050243000602090107024f0108045b01090215020a020e020b031e020c032d010d0510020e0122010f010d02100155011102540112046301130344011402530115024101160147011702050218022600190340001a020c001b012a011c015d011d0113001e015c011f0119002001580121024e0122013f01230417012402560125010f04260224002702480128010701290249002a0206012b0146012c012c012d0135032e0150012f011601300259003102180132013d0133013c0134013e013501320236010801370312013802110139022b013a023b013b0133013c021f023d010a023e0129013f0457024002310141031c02420330024304210144034d0245020001460204074702360248025f0149022f014a0345014b0237014c014c014d012e014e0202034f012301500228015101600252024b0153065e0154032701550251015601030157015a01580168000000'),
	('nfZbHAekIL', 'y9CWwkOFt2', 'cpu-density', 'CLASSIC', false, false, false, 0, NULL, 0, 0, 13, '2026-12-25 14:43:44.245+00', '2027-01-01 14:43:44.277+00', NULL, '\x64000a79394357776b4f4674320f426f6c6442617272616375646137320065000b6370752d64656e736974790b4350552044656e73697479030764656e73697479011087cb09c394370f011d641cf68c3f16006600010f2c3c489c3d54b1aea93d9dbd2471efa2a100e718660400a7c1063284dc46c27181ec8fb215bfed3710b3f0270005360201022d010204240203033f0104024c0205024302'),
	('oInifbSNK6', 'KXXZZTbYsr', 'qKOsgInS9g', 'CLASSIC', true, false, false, 0, 259200, 1, 0, 8, '2026-12-25 14:43:42.839+00', '2026-12-28 14:43:42.889+00', NULL, '\x64000a4b58585a5a5462597372077361696c6f72310264000a714b4f7367496e533967077361696c6f723202660e00aa890c1a8b34cd8c2da047a2f21f5f6c1a6e1326ae6607012d1f15c05d2a1c12bd87c1d386b83079c0c0499cbe0009000b1502090316020b02'),
	('fOitEnGL1f', 'bah4GJrs0E', 'k2Wu3hRXxa', 'CLASSIC', true, false, false, 1, NULL, 0, 0, 10, '2026-12-25 14:43:44.588+00', '2026-12-25 14:44:14.628+00', '2026-12-25 14:43:44.881+00', '\x64000a62616834474a727330450b436f7261204f27486172610164000a6b32577533685258786109416e6f6e796d6f757301660700188d3f898c407c5d0615e0856e9010c613f8a3ee886608018b5dbd1ab94e06557e9fd74942573bdb3a62bdfc050007000309050b040c04150268fd010001');


--
-- Data for Name: held_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.held_seat (player_id, game_id, live) VALUES
	('bah4GJrs0E', 'JZmhvRBB8L', false),
	('Ss0kfjG73a', 'BVWkCi8NXl', false),
	('bah4GJrs0E', 'BVWkCi8NXl', false),
	('XWz0fhy3gT', 'f4l3wX5GkG', false),
	('Ss0kfjG73a', 'f4l3wX5GkG', false),
	('XWz0fhy3gT', 'EZ03SzJJ5n', false),
	('bah4GJrs0E', 'ChzHB84LcI', false),
	('Ss0kfjG73a', 'Ohpax8IVJ0', false),
	('bah4GJrs0E', 'Ohpax8IVJ0', false),
	('XWz0fhy3gT', 'T3rHYVTNNP', false),
	('Ss0kfjG73a', 'T3rHYVTNNP', false),
	('XWz0fhy3gT', 'm9rzbtvomM', false),
	('bah4GJrs0E', 'tvcj78ymGz', false),
	('Ss0kfjG73a', 'Kx6u8wXRqh', false),
	('bah4GJrs0E', 'Kx6u8wXRqh', false),
	('XWz0fhy3gT', 'nhm4Vh5tB6', false),
	('Ss0kfjG73a', 'nhm4Vh5tB6', false),
	('XWz0fhy3gT', 'E3LihvdTZm', false),
	('bah4GJrs0E', 'ntSU4Oa0Yj', false),
	('Ss0kfjG73a', 'dXwQFgt7iu', false),
	('bah4GJrs0E', 'dXwQFgt7iu', false),
	('XWz0fhy3gT', 'ktfTiGy9kZ', false),
	('Ss0kfjG73a', 'ktfTiGy9kZ', false),
	('XWz0fhy3gT', 'P2Y6YCrKFt', false),
	('KXXZZTbYsr', 'oInifbSNK6', false),
	('qKOsgInS9g', 'oInifbSNK6', false),
	('y9CWwkOFt2', 'nfZbHAekIL', false);


--
-- Data for Name: invitation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invitation (code, game_id, created_at) VALUES
	('T5PFHD', 'jTGvPi9kCW', '2026-12-25 14:43:23.218+00'),
	('5PPBYM', 'JZmhvRBB8L', '2026-12-25 14:43:23.804+00'),
	('YG7QT7', 'vWTASu6P0p', '2026-12-25 14:43:30.234+00'),
	('P2UKEU', 'ChzHB84LcI', '2026-12-25 14:43:30.518+00'),
	('SVTEEK', 'Hrz8vI0N0s', '2026-12-25 14:43:36.285+00'),
	('MGES6B', 'tvcj78ymGz', '2026-12-25 14:43:36.494+00'),
	('CB9FH5', 'MXDMoZyuvr', '2026-12-25 14:43:42.332+00'),
	('ZJWPGV', 'ntSU4Oa0Yj', '2026-12-25 14:43:42.546+00');


--
-- Data for Name: match_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.match_seat (game_id, player_id, opponent_id, ruleset, ended_at, unlisted, placed, won, ended_early, abandoned, missed, rated, rating_before, rating_after) VALUES
	('D0UXmRvISw', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', '2026-12-25 14:43:17.423+00', false, true, true, false, false, false, true, 1500, 1662.310893906298),
	('D0UXmRvISw', 'Ss0kfjG73a', 'XWz0fhy3gT', 'CLASSIC', '2026-12-25 14:43:17.423+00', false, true, false, false, false, false, true, 1500, 1337.689106093702),
	('cqTrDojxwe', 'Ss0kfjG73a', 'XWz0fhy3gT', 'CLASSIC', '2026-12-25 14:43:17.674+00', false, true, true, false, false, false, false, NULL, NULL),
	('cqTrDojxwe', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', '2026-12-25 14:43:17.674+00', false, true, false, false, false, false, false, NULL, NULL),
	('ueiIoQwVeN', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', '2026-12-25 14:43:17.77+00', false, false, NULL, false, false, false, false, NULL, NULL),
	('ueiIoQwVeN', 'Ss0kfjG73a', 'XWz0fhy3gT', 'CLASSIC', '2026-12-25 14:43:17.77+00', false, true, NULL, false, false, false, false, NULL, NULL),
	('kLIZ0s2hGR', 'XWz0fhy3gT', 'Ss0kfjG73a', 'CLASSIC', '2026-12-25 14:43:23.173+00', false, true, true, true, false, false, true, 1662.310893906298, 1720.3171984281494),
	('UWk0PwBQr5', 'XWz0fhy3gT', 'cpu-line', 'CLASSIC', '2026-12-25 14:43:23.503+00', false, true, NULL, false, false, false, false, NULL, NULL),
	('RaCO2oE2Md', 'XWz0fhy3gT', 'cpu-admiral', 'CLASSIC', '2026-12-25 14:43:23.778+00', false, true, false, false, false, false, false, NULL, NULL),
	('AoNcMWBvgf', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', '2026-12-25 14:43:24.41+00', false, true, false, false, false, false, true, 1500, 1337.689106093702),
	('AoNcMWBvgf', 'Ss0kfjG73a', 'XWz0fhy3gT', 'COMPACT', '2026-12-25 14:43:24.41+00', false, true, true, false, false, false, true, 1500, 1662.310893906298),
	('Qw1hm1ZEiS', 'Ss0kfjG73a', 'XWz0fhy3gT', 'COMPACT', '2026-12-25 14:43:24.519+00', false, true, true, false, false, false, false, NULL, NULL),
	('Qw1hm1ZEiS', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', '2026-12-25 14:43:24.519+00', false, true, false, false, false, false, false, NULL, NULL),
	('cGitgjpbWK', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', '2026-12-25 14:43:24.566+00', false, false, NULL, false, false, false, false, NULL, NULL),
	('cGitgjpbWK', 'Ss0kfjG73a', 'XWz0fhy3gT', 'COMPACT', '2026-12-25 14:43:24.566+00', false, true, NULL, false, false, false, false, NULL, NULL),
	('RvWXzK0CTA', 'Ss0kfjG73a', 'XWz0fhy3gT', 'COMPACT', '2026-12-25 14:43:30.21+00', false, true, true, true, false, false, true, 1662.310893906298, 1720.3171984281494),
	('Z1BfdrWF5V', 'XWz0fhy3gT', 'cpu-parity', 'COMPACT', '2026-12-25 14:43:30.366+00', false, true, NULL, false, false, false, false, NULL, NULL),
	('YEngXg3BXT', 'XWz0fhy3gT', 'cpu-admiral', 'COMPACT', '2026-12-25 14:43:30.49+00', false, true, false, false, false, false, false, NULL, NULL),
	('iuCbWWUryD', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', '2026-12-25 14:43:30.912+00', false, true, false, false, false, false, true, 1500, 1337.689106093702),
	('iuCbWWUryD', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SALVO', '2026-12-25 14:43:30.912+00', false, true, true, false, false, false, true, 1500, 1662.310893906298),
	('k7aVhyC4o9', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SALVO', '2026-12-25 14:43:31.016+00', false, true, true, false, false, false, false, NULL, NULL),
	('k7aVhyC4o9', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', '2026-12-25 14:43:31.016+00', false, true, false, false, false, false, false, NULL, NULL),
	('J4CSwfKry4', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', '2026-12-25 14:43:31.093+00', false, false, NULL, false, false, false, false, NULL, NULL),
	('J4CSwfKry4', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SALVO', '2026-12-25 14:43:31.093+00', false, true, NULL, false, false, false, false, NULL, NULL),
	('NgapGQSGox', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SALVO', '2026-12-25 14:43:36.262+00', false, true, true, false, false, false, true, 1662.310893906298, 1720.3171984281494),
	('b4JCWQcprZ', 'XWz0fhy3gT', 'cpu-risky', 'SALVO', '2026-12-25 14:43:36.361+00', false, true, NULL, false, false, false, false, NULL, NULL),
	('m8vaKkjuVO', 'XWz0fhy3gT', 'cpu-admiral', 'SALVO', '2026-12-25 14:43:36.472+00', false, true, false, false, false, false, false, NULL, NULL),
	('tNOQrY434P', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', '2026-12-25 14:43:36.816+00', false, true, true, false, false, false, true, 1500, 1662.310893906298),
	('tNOQrY434P', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SEA_BATTLE', '2026-12-25 14:43:36.816+00', false, true, false, false, false, false, true, 1500, 1337.689106093702),
	('qCp31hxVVI', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SEA_BATTLE', '2026-12-25 14:43:36.909+00', false, true, true, false, false, false, false, NULL, NULL),
	('qCp31hxVVI', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', '2026-12-25 14:43:36.909+00', false, true, false, false, false, false, false, NULL, NULL),
	('eJYnmCEsDO', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', '2026-12-25 14:43:36.965+00', false, false, NULL, false, false, false, false, NULL, NULL),
	('eJYnmCEsDO', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SEA_BATTLE', '2026-12-25 14:43:36.965+00', false, true, NULL, false, false, false, false, NULL, NULL),
	('aRTFapVXiK', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SEA_BATTLE', '2026-12-25 14:43:42.291+00', false, true, true, true, false, false, true, 1662.310893906298, 1720.3171984281494),
	('y65TMW11vO', 'XWz0fhy3gT', 'cpu-density', 'SEA_BATTLE', '2026-12-25 14:43:42.428+00', false, true, NULL, false, false, false, false, NULL, NULL),
	('Gmo1r6ToI6', 'XWz0fhy3gT', 'cpu-admiral', 'SEA_BATTLE', '2026-12-25 14:43:42.531+00', false, true, false, false, false, false, false, NULL, NULL),
	('elgdpUpUk3', 'KXXZZTbYsr', 'qKOsgInS9g', 'CLASSIC', '2026-12-25 14:43:42.808+00', false, true, true, true, false, false, true, 1500, 1662.310893906298),
	('elgdpUpUk3', 'qKOsgInS9g', 'KXXZZTbYsr', 'CLASSIC', '2026-12-25 14:43:42.808+00', false, true, false, true, false, false, true, 1500, 1337.689106093702),
	('NafoVOa7h3', 'y9CWwkOFt2', 'cpu-random', 'CLASSIC', '2026-12-25 14:43:43.51+00', false, true, false, false, false, false, false, NULL, NULL),
	('BNLrXhY1O6', 'y9CWwkOFt2', 'cpu-random', 'CLASSIC', '2026-12-25 14:43:43.928+00', false, true, false, false, false, false, false, NULL, NULL),
	('MX2P2ctZNL', 'y9CWwkOFt2', 'cpu-random', 'CLASSIC', '2026-12-25 14:43:44.234+00', false, true, true, false, false, false, false, NULL, NULL),
	('fOitEnGL1f', 'bah4GJrs0E', 'k2Wu3hRXxa', 'CLASSIC', '2026-12-25 14:43:44.881+00', false, true, true, true, false, false, true, 1500, 1662.310893906298),
	('fOitEnGL1f', 'k2Wu3hRXxa', 'bah4GJrs0E', 'CLASSIC', '2026-12-25 14:43:44.881+00', false, true, false, true, false, false, true, 1500, 1337.689106093702),
	('kLIZ0s2hGR', 'Ss0kfjG73a', 'XWz0fhy3gT', 'CLASSIC', '2026-12-25 14:43:23.173+00', false, true, false, true, true, false, true, 1337.689106093702, 1279.6828015718506),
	('aRTFapVXiK', 'Ss0kfjG73a', 'XWz0fhy3gT', 'SEA_BATTLE', '2026-12-25 14:43:42.291+00', false, true, false, true, true, false, true, 1337.689106093702, 1279.6828015718506),
	('RvWXzK0CTA', 'XWz0fhy3gT', 'Ss0kfjG73a', 'COMPACT', '2026-12-25 14:43:30.21+00', false, true, false, true, true, false, true, 1337.689106093702, 1279.6828015718506),
	('NgapGQSGox', 'XWz0fhy3gT', 'Ss0kfjG73a', 'SALVO', '2026-12-25 14:43:36.262+00', false, true, false, false, true, false, true, 1337.689106093702, 1279.6828015718506);


--
-- Data for Name: moderation_entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moderation_entry (id, moderator_id, action, player_id, detail, reason, created_at) VALUES
	('ao4swH5VPn', 'host', 'SET_ROLE', 'bah4GJrs0E', 'admin', 'Decided by the server''s host.', '2026-12-25 14:43:16.173+00'),
	('FVpspOrwze', 'bah4GJrs0E', 'MUTE', 'dVowbKeRgP', '600 min', 'Rude.', '2026-12-25 14:43:45.289+00'),
	('WyLzVnxHLg', 'bah4GJrs0E', 'BAN', 'dVowbKeRgP', '', 'Rude again.', '2026-12-25 14:43:45.316+00');


--
-- Data for Name: node; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.node (id, seen_at, caught_up_at) VALUES
	('p75X6GJ1is', '2026-12-25 14:43:47.318506+00', '2026-12-25 14:43:47.318506+00');


--
-- Data for Name: player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.player (id, name, kind, folded_name, shape, folded_shape, password_hash, created_at, role, issuer, subject, provided_role, owner_id, muted_until, ban_reason, deleted_at, erased) VALUES
	('XWz0fhy3gT', 'Ann', 'ACCOUNT', 'ann', 'ann', 'ann', '$argon2id$v=19$m=19456,t=2,p=1$ghwlRXKZmXYcCxVhNdIg2g$kE57zbW2qWx6MCrs2VCWnAEWpBitQGBKzc2Sx4G5Zsw', '2026-12-25 14:43:09.72+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, NULL, NULL, NULL, false),
	('Ss0kfjG73a', 'Bén 海', 'ACCOUNT', 'bén 海', 'bén 海', 'bén 海', '$argon2id$v=19$m=19456,t=2,p=1$ZKVTwdCqxcXbANF4AHNZQQ$fBHhgVu29dJBaM4YjA13+pyvuoqfSGiN8MdUGdZMsIE', '2026-12-25 14:43:10.802+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, NULL, NULL, NULL, false),
	('KXXZZTbYsr', 'sailor1', 'BOT', 'sailor1', 'sailorl', 'sailorl', NULL, '2026-12-25 14:43:11.348+00', 'PLAYER', NULL, NULL, 'PLAYER', 'XWz0fhy3gT', NULL, NULL, NULL, false),
	('qKOsgInS9g', 'sailor2', 'BOT', 'sailor2', 'sailor2', 'sailor2', NULL, '2026-12-25 14:43:11.601+00', 'PLAYER', NULL, NULL, 'PLAYER', 'bah4GJrs0E', NULL, NULL, NULL, false),
	('y9CWwkOFt2', 'BoldBarracuda72', 'GUEST', 'boldbarracuda72', 'boldbarracuda72', 'boldbarracuda72', NULL, '2026-12-25 14:43:11.809+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, NULL, NULL, NULL, false),
	('bah4GJrs0E', 'Cora O''Hara', 'ACCOUNT', 'cora o''hara', 'cora o''hara', 'cora o''hara', '$argon2id$v=19$m=19456,t=2,p=1$nJJRD6t7TxXi9RbFDeM/8w$WtKc6DBKBIwtkwxkMFmqbvl2ML2NdQJBcXiLIIE8RuA', '2026-12-25 14:43:11.212+00', 'ADMIN', NULL, NULL, 'PLAYER', NULL, NULL, NULL, NULL, false),
	('k2Wu3hRXxa', 'Anonymous', 'ACCOUNT', 'Xk2Wu3hRXxa', 'Xk2Wu3hRXxa', 'Xk2Wu3hRXxa', NULL, '2026-12-25 14:43:44.54+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, NULL, NULL, '2026-12-25 14:43:44.832+00', true),
	('dVowbKeRgP', 'Dov', 'ACCOUNT', 'dov', 'dov', 'dov', '$argon2id$v=19$m=19456,t=2,p=1$NXilAf0iXfSXc8zegsjv+Q$nDk4zECxsC5fjf1NAv8NKO61HCiSm1ZnzuT/RhUKn/c', '2026-12-25 14:43:45.111+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, '2026-12-26 00:43:45.289+00', 'Rude again.', NULL, false);


--
-- Data for Name: presence; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: rank_band; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rank_band (board, score, player_id, players) VALUES
	('(CLASSIC,f,,admiral)', '-Infinity', '', 1),
	('(COMPACT,f,,)', '-Infinity', '', 2),
	('(COMPACT,f,2026-12-01,)', '-Infinity', '', 2),
	('(COMPACT,f,,admiral)', '-Infinity', '', 1),
	('(SALVO,f,,)', '-Infinity', '', 2),
	('(SALVO,f,2026-12-01,)', '-Infinity', '', 2),
	('(SALVO,f,,admiral)', '-Infinity', '', 1),
	('(SEA_BATTLE,f,2026-12-01,)', '-Infinity', '', 2),
	('(CLASSIC,t,2026-12-01,)', '-Infinity', '', 2),
	('(SEA_BATTLE,f,,)', '-Infinity', '', 2),
	('(SEA_BATTLE,f,,admiral)', '-Infinity', '', 1),
	('(CLASSIC,t,,)', '-Infinity', '', 2),
	('(CLASSIC,f,,)', '-Infinity', '', 3),
	('(CLASSIC,f,,random)', '-Infinity', '', 1),
	('(CLASSIC,f,2026-12-01,)', '-Infinity', '', 3);


--
-- Data for Name: rank_change; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: rematch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rematch (game_id, from_id, to_id, from_seat, created_at, expires_at, next_game_id) VALUES
	('elgdpUpUk3', 'KXXZZTbYsr', 'qKOsgInS9g', 'HOST', '2026-12-25 14:43:42.837417+00', '2027-01-01 14:43:42.829+00', 'oInifbSNK6');


--
-- Data for Name: report; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.report (id, reporter_id, player_id, message, reason, created_at, closed) VALUES
	('uH7RfbqK8o', 'Ss0kfjG73a', 'dVowbKeRgP', 'Not with you.', 'Rude.', '2026-12-25 14:43:45.204+00', false);


--
-- Data for Name: session; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.session (id, token_hash, player_id, created_at, method, label, seen_at, provider_login, sealed_tokens, renew_at) VALUES
	('fCPNCoxMhp', 'bb200d9f2399cd3a15bfd53d08d11a1aa60cd451f60361b1871e9af686d57f85', 'XWz0fhy3gT', '2026-12-25 14:43:09.756+00', 'PASSWORD', 'A program', '2026-12-25 14:43:09.756+00', NULL, NULL, NULL),
	('s8UuWzQyN6', '41e46c877ebaccb0b1822b12f98f2d523f98c6a5f72fb908a7afc72d6b4c24b2', 'Ss0kfjG73a', '2026-12-25 14:43:10.811+00', 'PASSWORD', 'A program', '2026-12-25 14:43:10.811+00', NULL, NULL, NULL),
	('K7TRqfkZ2l', '4a705bb808a886d2b491db540539de37a5420755ddab2e22eb4c2c229c323e8f', 'bah4GJrs0E', '2026-12-25 14:43:11.217+00', 'PASSWORD', 'A program', '2026-12-25 14:43:11.217+00', NULL, NULL, NULL),
	('OwCEmLs65J', '2681fd78fd5db789665c2ced640a1f47070e50317f5075f2f2ecaa7fe27bd178', 'KXXZZTbYsr', '2026-12-25 14:43:11.494+00', 'BOT_TOKEN', 'tests', '2026-12-25 14:43:11.494+00', NULL, NULL, NULL),
	('xGeK2wwnnD', 'b808ddd245617d6407f993efbe55c30a1e0925681d88d20e64986df776771372', 'qKOsgInS9g', '2026-12-25 14:43:11.677+00', 'BOT_TOKEN', 'tests', '2026-12-25 14:43:11.677+00', NULL, NULL, NULL),
	('Jt3PCyUfiU', 'e7d0bfb2a499ca98bec2ded466d200e71cfa963db61aea8139814dc52d82bf02', 'y9CWwkOFt2', '2026-12-25 14:43:11.814+00', 'GUEST', 'A program', '2026-12-25 14:43:11.814+00', NULL, NULL, NULL),
	('sfKSphGxKE', '83dab88def8d85f1ae9d6006438f1c15323eec63ef82c987030586d1bf92fa7a', 'dVowbKeRgP', '2026-12-25 14:43:45.115+00', 'PASSWORD', 'A program', '2026-12-25 14:43:45.115+00', NULL, NULL, NULL);


--
-- Data for Name: spectator_count; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: standing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.standing (player_id, ruleset, rating, deviation, volatility, score, aged_at, games, wins, month, month_games, month_wins, bot, banned) VALUES
	('Ss0kfjG73a', 'CLASSIC', 1279.6828015718506, 260.48876254459674, 0.05999892180617455, 758.7052764826572, '2026-12-25 14:43:23.173+00', 2, 0, '2026-12-01', 2, 0, false, false),
	('XWz0fhy3gT', 'CLASSIC', 1720.3171984281494, 260.48876254459674, 0.05999892180617455, 1199.339673338956, '2026-12-25 14:43:23.173+00', 2, 2, '2026-12-01', 2, 2, false, false),
	('Ss0kfjG73a', 'COMPACT', 1720.3171984281494, 260.48876254459674, 0.05999892180617455, 1199.339673338956, '2026-12-25 14:43:30.21+00', 2, 2, '2026-12-01', 2, 2, false, false),
	('XWz0fhy3gT', 'COMPACT', 1279.6828015718506, 260.48876254459674, 0.05999892180617455, 758.7052764826572, '2026-12-25 14:43:30.21+00', 2, 0, '2026-12-01', 2, 0, false, false),
	('Ss0kfjG73a', 'SALVO', 1720.3171984281494, 260.48876254459674, 0.05999892180617455, 1199.339673338956, '2026-12-25 14:43:36.262+00', 2, 2, '2026-12-01', 2, 2, false, false),
	('XWz0fhy3gT', 'SALVO', 1279.6828015718506, 260.48876254459674, 0.05999892180617455, 758.7052764826572, '2026-12-25 14:43:36.262+00', 2, 0, '2026-12-01', 2, 0, false, false),
	('Ss0kfjG73a', 'SEA_BATTLE', 1279.6828015718506, 260.48876254459674, 0.05999892180617455, 758.7052764826572, '2026-12-25 14:43:42.291+00', 2, 0, '2026-12-01', 2, 0, false, false),
	('XWz0fhy3gT', 'SEA_BATTLE', 1720.3171984281494, 260.48876254459674, 0.05999892180617455, 1199.339673338956, '2026-12-25 14:43:42.291+00', 2, 2, '2026-12-01', 2, 2, false, false),
	('KXXZZTbYsr', 'CLASSIC', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1081.672966470337, '2026-12-25 14:43:42.808+00', 1, 1, '2026-12-01', 1, 1, true, false),
	('qKOsgInS9g', 'CLASSIC', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 757.0511786577412, '2026-12-25 14:43:42.808+00', 1, 0, '2026-12-01', 1, 0, true, false),
	('bah4GJrs0E', 'CLASSIC', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1081.672966470337, '2026-12-25 14:43:44.881+00', 1, 1, '2026-12-01', 1, 1, false, false);


--
-- Data for Name: tally; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tally (player_id, against_cpu, games, wins, fleets_sunk, shots_to_sink, streak, best_streak) VALUES
	('XWz0fhy3gT', false, 12, 4, 2, 39, 1, 1),
	('Ss0kfjG73a', false, 12, 8, 2, 39, 0, 6),
	('XWz0fhy3gT', true, 4, 0, 0, 0, 0, 0),
	('KXXZZTbYsr', false, 1, 1, 0, 0, 1, 1),
	('qKOsgInS9g', false, 1, 0, 0, 0, 0, 0),
	('y9CWwkOFt2', true, 3, 1, 1, 89, 1, 1),
	('bah4GJrs0E', false, 1, 1, 0, 0, 1, 1);


--
-- Data for Name: ticket; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Name: chat_message_id_seq; Type: SEQUENCE SET; Schema: public; Owner: -
--

SELECT pg_catalog.setval('public.chat_message_id_seq', 6, true);


--
-- Name: appointed_name appointed_name_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.appointed_name
    ADD CONSTRAINT appointed_name_pkey PRIMARY KEY (folded_name);


--
-- Name: block block_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.block
    ADD CONSTRAINT block_pkey PRIMARY KEY (blocker_id, blocked_id);


--
-- Name: challenge challenge_game_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge
    ADD CONSTRAINT challenge_game_id_key UNIQUE (game_id);


--
-- Name: challenge challenge_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge
    ADD CONSTRAINT challenge_pkey PRIMARY KEY (id);


--
-- Name: chat_message chat_message_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_message
    ADD CONSTRAINT chat_message_pkey PRIMARY KEY (id);


--
-- Name: cpu_standing cpu_standing_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cpu_standing
    ADD CONSTRAINT cpu_standing_pkey PRIMARY KEY (player_id, ruleset, level);


--
-- Name: ended_login ended_login_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ended_login
    ADD CONSTRAINT ended_login_pkey PRIMARY KEY (id);


--
-- Name: flyway_schema_history flyway_schema_history_pk; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.flyway_schema_history
    ADD CONSTRAINT flyway_schema_history_pk PRIMARY KEY (installed_rank);


--
-- Name: game game_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.game
    ADD CONSTRAINT game_pkey PRIMARY KEY (id);


--
-- Name: held_seat held_seat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.held_seat
    ADD CONSTRAINT held_seat_pkey PRIMARY KEY (player_id, game_id);


--
-- Name: invitation invitation_game_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_game_id_key UNIQUE (game_id);


--
-- Name: invitation invitation_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_pkey PRIMARY KEY (code);


--
-- Name: match_seat match_seat_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seat
    ADD CONSTRAINT match_seat_pkey PRIMARY KEY (player_id, ended_at, game_id, unlisted, ruleset, rated);


--
-- Name: moderation_entry moderation_entry_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.moderation_entry
    ADD CONSTRAINT moderation_entry_pkey PRIMARY KEY (id);


--
-- Name: node node_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.node
    ADD CONSTRAINT node_pkey PRIMARY KEY (id);


--
-- Name: player player_folded_name_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_folded_name_key UNIQUE (folded_name);


--
-- Name: player player_folded_shape_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_folded_shape_key UNIQUE (folded_shape);


--
-- Name: player player_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_pkey PRIMARY KEY (id);


--
-- Name: player player_shape_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_shape_key UNIQUE (shape);


--
-- Name: presence presence_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_pkey PRIMARY KEY (player_id, node_id);


--
-- Name: rank_band rank_band_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rank_band
    ADD CONSTRAINT rank_band_pkey PRIMARY KEY (board, score, player_id);


--
-- Name: rematch rematch_next_game_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematch
    ADD CONSTRAINT rematch_next_game_id_key UNIQUE (next_game_id);


--
-- Name: rematch rematch_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematch
    ADD CONSTRAINT rematch_pkey PRIMARY KEY (game_id);


--
-- Name: report report_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.report
    ADD CONSTRAINT report_pkey PRIMARY KEY (id);


--
-- Name: session session_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_pkey PRIMARY KEY (id);


--
-- Name: session session_token_hash_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_token_hash_key UNIQUE (token_hash);


--
-- Name: spectator_count spectator_count_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spectator_count
    ADD CONSTRAINT spectator_count_pkey PRIMARY KEY (game_id, node_id);


--
-- Name: standing standing_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.standing
    ADD CONSTRAINT standing_pkey PRIMARY KEY (player_id, ruleset);


--
-- Name: tally tally_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tally
    ADD CONSTRAINT tally_pkey PRIMARY KEY (player_id, against_cpu);


--
-- Name: ticket ticket_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket
    ADD CONSTRAINT ticket_pkey PRIMARY KEY (player_id);


--
-- Name: block_blocked_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX block_blocked_id_idx ON public.block USING btree (blocked_id);


--
-- Name: challenge_expires_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_expires_at_idx ON public.challenge USING btree (expires_at) WHERE (closed IS NULL);


--
-- Name: challenge_from_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_from_id_idx ON public.challenge USING btree (from_id);


--
-- Name: challenge_open_to; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_open_to ON public.challenge USING btree (to_id) WHERE (closed IS NULL);


--
-- Name: challenge_to_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_to_id_idx ON public.challenge USING btree (to_id);


--
-- Name: chat_message_channel_game_id_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_message_channel_game_id_id_idx ON public.chat_message USING btree (channel, game_id, id);


--
-- Name: chat_message_sender_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_message_sender_id_idx ON public.chat_message USING btree (sender_id);


--
-- Name: chat_message_sent_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX chat_message_sent_at_idx ON public.chat_message USING btree (sent_at);


--
-- Name: cpu_standing_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX cpu_standing_order ON public.cpu_standing USING btree (ruleset, level, score, player_id);


--
-- Name: flyway_schema_history_s_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX flyway_schema_history_s_idx ON public.flyway_schema_history USING btree (success);


--
-- Name: game_never_joined; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_never_joined ON public.game USING btree (host_id) WHERE (visitor_id IS NULL);


--
-- Name: game_unfinished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_unfinished ON public.game USING btree (created_at) WHERE (ended_at IS NULL);


--
-- Name: game_waiting; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_waiting ON public.game USING btree (created_at) WHERE ((ended_at IS NULL) AND (visitor_id IS NULL));


--
-- Name: invitation_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitation_created_at_idx ON public.invitation USING btree (created_at);


--
-- Name: match_seat_missed; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX match_seat_missed ON public.match_seat USING btree (player_id) WHERE missed;


--
-- Name: match_seat_versus; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX match_seat_versus ON public.match_seat USING btree (player_id, opponent_id, won) WHERE (player_id < opponent_id);


--
-- Name: moderation_entry_created_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX moderation_entry_created_at_id_idx ON public.moderation_entry USING btree (created_at, id);


--
-- Name: one_live_game; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_live_game ON public.held_seat USING btree (player_id) WHERE live;


--
-- Name: one_open_challenge; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_open_challenge ON public.challenge USING btree (from_id, to_id) WHERE (closed IS NULL);


--
-- Name: one_player_per_identity; Type: INDEX; Schema: public; Owner: -
--

CREATE UNIQUE INDEX one_player_per_identity ON public.player USING btree (issuer, subject) WHERE (issuer IS NOT NULL);


--
-- Name: player_banned; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX player_banned ON public.player USING btree (id) WHERE (ban_reason IS NOT NULL);


--
-- Name: player_guest; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX player_guest ON public.player USING btree (created_at) WHERE ((kind = 'GUEST'::text) AND (deleted_at IS NULL));


--
-- Name: player_owner_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX player_owner_id_idx ON public.player USING btree (owner_id) WHERE (owner_id IS NOT NULL);


--
-- Name: player_to_erase; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX player_to_erase ON public.player USING btree (deleted_at) WHERE ((deleted_at IS NOT NULL) AND (NOT erased));


--
-- Name: presence_node_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX presence_node_id_idx ON public.presence USING btree (node_id);


--
-- Name: rematch_from_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rematch_from_id_idx ON public.rematch USING btree (from_id);


--
-- Name: rematch_open_from; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rematch_open_from ON public.rematch USING btree (from_id) WHERE (next_game_id IS NULL);


--
-- Name: rematch_open_to; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rematch_open_to ON public.rematch USING btree (to_id) WHERE (next_game_id IS NULL);


--
-- Name: report_created_at_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX report_created_at_id_idx ON public.report USING btree (created_at, id) WHERE (NOT closed);


--
-- Name: report_player_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX report_player_id_idx ON public.report USING btree (player_id);


--
-- Name: report_reporter_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX report_reporter_id_idx ON public.report USING btree (reporter_id);


--
-- Name: session_player_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX session_player_id_idx ON public.session USING btree (player_id);


--
-- Name: session_provider_login_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX session_provider_login_idx ON public.session USING btree (provider_login) WHERE (provider_login IS NOT NULL);


--
-- Name: session_seen_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX session_seen_at_idx ON public.session USING btree (seen_at);


--
-- Name: standing_age; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX standing_age ON public.standing USING btree (aged_at);


--
-- Name: standing_month_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX standing_month_order ON public.standing USING btree (ruleset, bot, month, score, player_id);


--
-- Name: standing_order; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX standing_order ON public.standing USING btree (ruleset, bot, score, player_id);


--
-- Name: cpu_standing inherit_ban; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER inherit_ban AFTER INSERT ON public.cpu_standing FOR EACH ROW EXECUTE FUNCTION public.inherit_ban();


--
-- Name: standing inherit_ban; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER inherit_ban AFTER INSERT ON public.standing FOR EACH ROW EXECUTE FUNCTION public.inherit_ban();


--
-- Name: cpu_standing note_rank_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_rank_change AFTER INSERT OR DELETE OR UPDATE ON public.cpu_standing FOR EACH ROW EXECUTE FUNCTION public.note_rank_change();


--
-- Name: standing note_rank_change; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER note_rank_change AFTER INSERT OR DELETE OR UPDATE ON public.standing FOR EACH ROW EXECUTE FUNCTION public.note_rank_change();


--
-- Name: player pass_ban_on; Type: TRIGGER; Schema: public; Owner: -
--

CREATE TRIGGER pass_ban_on AFTER UPDATE OF ban_reason ON public.player FOR EACH ROW WHEN (((old.ban_reason IS NULL) <> (new.ban_reason IS NULL))) EXECUTE FUNCTION public.pass_ban_on();


--
-- Name: block block_blocked_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.block
    ADD CONSTRAINT block_blocked_id_fkey FOREIGN KEY (blocked_id) REFERENCES public.player(id);


--
-- Name: block block_blocker_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.block
    ADD CONSTRAINT block_blocker_id_fkey FOREIGN KEY (blocker_id) REFERENCES public.player(id);


--
-- Name: challenge challenge_from_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge
    ADD CONSTRAINT challenge_from_id_fkey FOREIGN KEY (from_id) REFERENCES public.player(id);


--
-- Name: challenge challenge_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge
    ADD CONSTRAINT challenge_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id);


--
-- Name: challenge challenge_to_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.challenge
    ADD CONSTRAINT challenge_to_id_fkey FOREIGN KEY (to_id) REFERENCES public.player(id);


--
-- Name: chat_message chat_message_sender_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.chat_message
    ADD CONSTRAINT chat_message_sender_id_fkey FOREIGN KEY (sender_id) REFERENCES public.player(id);


--
-- Name: cpu_standing cpu_standing_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.cpu_standing
    ADD CONSTRAINT cpu_standing_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id);


--
-- Name: held_seat held_seat_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.held_seat
    ADD CONSTRAINT held_seat_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id);


--
-- Name: held_seat held_seat_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.held_seat
    ADD CONSTRAINT held_seat_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id);


--
-- Name: invitation invitation_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.invitation
    ADD CONSTRAINT invitation_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id);


--
-- Name: match_seat match_seat_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seat
    ADD CONSTRAINT match_seat_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id);


--
-- Name: match_seat match_seat_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.match_seat
    ADD CONSTRAINT match_seat_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id);


--
-- Name: player player_owner_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.player
    ADD CONSTRAINT player_owner_id_fkey FOREIGN KEY (owner_id) REFERENCES public.player(id);


--
-- Name: presence presence_node_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.presence
    ADD CONSTRAINT presence_node_id_fkey FOREIGN KEY (node_id) REFERENCES public.node(id) ON DELETE CASCADE;


--
-- Name: rematch rematch_from_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematch
    ADD CONSTRAINT rematch_from_id_fkey FOREIGN KEY (from_id) REFERENCES public.player(id);


--
-- Name: rematch rematch_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematch
    ADD CONSTRAINT rematch_game_id_fkey FOREIGN KEY (game_id) REFERENCES public.game(id);


--
-- Name: rematch rematch_next_game_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematch
    ADD CONSTRAINT rematch_next_game_id_fkey FOREIGN KEY (next_game_id) REFERENCES public.game(id);


--
-- Name: session session_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id);


--
-- Name: spectator_count spectator_count_node_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spectator_count
    ADD CONSTRAINT spectator_count_node_id_fkey FOREIGN KEY (node_id) REFERENCES public.node(id) ON DELETE CASCADE;


--
-- Name: standing standing_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.standing
    ADD CONSTRAINT standing_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id);


--
-- Name: tally tally_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.tally
    ADD CONSTRAINT tally_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id);


--
-- Name: ticket ticket_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.ticket
    ADD CONSTRAINT ticket_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id);


--
-- PostgreSQL database dump complete
--

