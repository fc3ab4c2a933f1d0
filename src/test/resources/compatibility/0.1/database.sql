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
    expires_at timestamp with time zone NOT NULL,
    closed text,
    game_id text COLLATE pg_catalog."C",
    made_at timestamp with time zone DEFAULT now() NOT NULL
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
    ruleset text NOT NULL,
    rated boolean NOT NULL,
    turn_seconds integer,
    private boolean NOT NULL,
    first_mover smallint NOT NULL,
    score0 integer NOT NULL,
    score1 integer NOT NULL,
    created_at timestamp with time zone NOT NULL,
    player0 text NOT NULL COLLATE pg_catalog."C",
    player1 text COLLATE pg_catalog."C",
    revision integer NOT NULL,
    deadline timestamp with time zone NOT NULL,
    clock_held boolean NOT NULL,
    ended_at timestamp with time zone,
    log bytea NOT NULL
)
WITH (fillfactor='60');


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
    quick boolean NOT NULL,
    abandoned boolean NOT NULL,
    missed boolean NOT NULL,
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
    expires_at timestamp with time zone NOT NULL,
    next_id text COLLATE pg_catalog."C",
    made_at timestamp with time zone DEFAULT now() NOT NULL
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
-- Name: spectators; Type: TABLE; Schema: public; Owner: -
--

CREATE TABLE public.spectators (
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
    rating double precision NOT NULL,
    last_opponent text COLLATE pg_catalog."C",
    created_at timestamp with time zone NOT NULL,
    bot boolean DEFAULT false NOT NULL
);


--
-- Data for Name: appointed_name; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: block; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.block (blocker_id, blocked_id) VALUES
	('BjMJJWbWnV', 'Ig2SC8eILK');


--
-- Data for Name: challenge; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.challenge (id, from_id, to_id, ruleset, rated, turn_seconds, expires_at, closed, game_id, made_at) VALUES
	('pEchvaRKjQ', 'fQ7sAzprM7', 'BjMJJWbWnV', 'CLASSIC', true, NULL, '2026-12-25 12:24:45.162+00', 'ACCEPTED', 'EdJD2xP1QJ', '2026-12-25 12:22:45.129115+00'),
	('zdp4G6LVZL', 'BjMJJWbWnV', 'fQ7sAzprM7', 'CLASSIC', false, NULL, '2026-12-25 12:24:46.238+00', 'ACCEPTED', 'cwIrhW81l3', '2026-12-25 12:22:46.218999+00'),
	('ydFTt9xXDc', 'fQ7sAzprM7', 'BjMJJWbWnV', 'CLASSIC', true, NULL, '2026-12-25 12:24:46.489+00', 'ACCEPTED', 'Q69onePMN5', '2026-12-25 12:22:46.47145+00'),
	('umaQtvURx8', 'fQ7sAzprM7', 'BjMJJWbWnV', 'CLASSIC', true, 5, '2026-12-25 12:24:46.619+00', 'ACCEPTED', 'bHsP6Q1xqX', '2026-12-25 12:22:46.601595+00'),
	('lLgD0wRJ8U', 'BjMJJWbWnV', 'x9aBQkKw9k', 'CLASSIC', false, 259200, '2027-01-01 12:22:52.955+00', 'ACCEPTED', 'DKfF3WtNGH', '2026-12-25 12:22:52.935948+00'),
	('G7zYproMak', 'fQ7sAzprM7', 'BjMJJWbWnV', 'CLASSIC', true, 259200, '2027-01-01 12:22:53.024+00', 'ACCEPTED', 'n5WMgwrSlc', '2026-12-25 12:22:53.01435+00'),
	('yqS3sb1Acg', 'fQ7sAzprM7', 'BjMJJWbWnV', 'COMPACT', true, NULL, '2026-12-25 12:24:53.455+00', 'ACCEPTED', 'uwhYWTrsmN', '2026-12-25 12:22:53.442902+00'),
	('dLBNXdPMDH', 'BjMJJWbWnV', 'fQ7sAzprM7', 'COMPACT', false, NULL, '2026-12-25 12:24:53.855+00', 'ACCEPTED', 'Ctp1j0EpuF', '2026-12-25 12:22:53.845069+00'),
	('u1yJovSbjl', 'fQ7sAzprM7', 'BjMJJWbWnV', 'COMPACT', true, NULL, '2026-12-25 12:24:54.017+00', 'ACCEPTED', 'aaNeOAF3Yk', '2026-12-25 12:22:53.998296+00'),
	('mHktUZQurU', 'fQ7sAzprM7', 'BjMJJWbWnV', 'COMPACT', true, 5, '2026-12-25 12:24:54.094+00', 'ACCEPTED', 'JJrQE8HYkn', '2026-12-25 12:22:54.082803+00'),
	('Cq2bBWC6ki', 'BjMJJWbWnV', 'x9aBQkKw9k', 'COMPACT', false, 259200, '2027-01-01 12:23:00.544+00', 'ACCEPTED', 'h9mu9IVBm7', '2026-12-25 12:23:00.537771+00'),
	('HpN5QDAbYF', 'fQ7sAzprM7', 'BjMJJWbWnV', 'COMPACT', true, 259200, '2027-01-01 12:23:00.598+00', 'ACCEPTED', 'cfIXBVw92Y', '2026-12-25 12:23:00.590401+00'),
	('WqkcGmgoCX', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SALVO', true, NULL, '2026-12-25 12:25:00.918+00', 'ACCEPTED', 'YZhMbEkjPZ', '2026-12-25 12:23:00.905477+00'),
	('s9tb7GNsrz', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SALVO', false, NULL, '2026-12-25 12:25:01.07+00', 'ACCEPTED', 'CrjKeEON52', '2026-12-25 12:23:01.055443+00'),
	('CS2rBQogOV', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SALVO', true, NULL, '2026-12-25 12:25:01.201+00', 'ACCEPTED', 'Fl0RZVRaax', '2026-12-25 12:23:01.192044+00'),
	('oDj5PfDMfl', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SALVO', true, 5, '2026-12-25 12:25:01.28+00', 'ACCEPTED', 'Tc4lWEBMln', '2026-12-25 12:23:01.27145+00'),
	('M0mnDhsNEL', 'BjMJJWbWnV', 'x9aBQkKw9k', 'SALVO', false, 259200, '2027-01-01 12:23:07.498+00', 'ACCEPTED', 'DQ6aDooMnc', '2026-12-25 12:23:07.47608+00'),
	('xXA3enDekJ', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SALVO', true, 259200, '2027-01-01 12:23:07.569+00', 'ACCEPTED', 'oN5ge7aLXJ', '2026-12-25 12:23:07.552296+00'),
	('HQp4oCFq0O', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SEA_BATTLE', true, NULL, '2026-12-25 12:25:07.835+00', 'ACCEPTED', 'wiXr6S7F4e', '2026-12-25 12:23:07.825992+00'),
	('AZ89TIjoF8', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SEA_BATTLE', false, NULL, '2026-12-25 12:25:08.077+00', 'ACCEPTED', 'Rpke8fdKzh', '2026-12-25 12:23:08.066523+00'),
	('fNfrp4xQvQ', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SEA_BATTLE', true, NULL, '2026-12-25 12:25:08.194+00', 'ACCEPTED', 'w0CAkGWAtB', '2026-12-25 12:23:08.186473+00'),
	('JhOxSDMvfp', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SEA_BATTLE', true, 5, '2026-12-25 12:25:08.251+00', 'ACCEPTED', 'rMpzUU0boF', '2026-12-25 12:23:08.242122+00'),
	('O7uCuRGSHv', 'BjMJJWbWnV', 'x9aBQkKw9k', 'SEA_BATTLE', false, 259200, '2027-01-01 12:23:14.637+00', 'ACCEPTED', 'OqRWUVPAH7', '2026-12-25 12:23:14.627314+00'),
	('J6S4t4j1pX', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SEA_BATTLE', true, 259200, '2027-01-01 12:23:14.685+00', 'ACCEPTED', 'UXybnxzlE8', '2026-12-25 12:23:14.677394+00'),
	('CTBVpIlTgs', 'GM627I9Uv4', 'f4TDDNlw10', 'CLASSIC', true, 259200, '2027-01-01 12:23:14.955+00', 'ACCEPTED', 'czCF6tNqB3', '2026-12-25 12:23:14.943581+00'),
	('OuheoJewR3', 'x9aBQkKw9k', 'fQ7sAzprM7', 'SALVO', true, 259200, '2027-01-01 12:23:18.326+00', NULL, NULL, '2026-12-25 12:23:18.313435+00');


--
-- Data for Name: chat_message; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.chat_message (id, channel, game_id, sender_id, text, sent_at) OVERRIDING SYSTEM VALUE VALUES
	(1, 'PLAYERS', 'n5WMgwrSlc', 'fQ7sAzprM7', 'Your move.', '2026-12-25 12:22:53.19+00'),
	(2, 'PLAYERS', 'cfIXBVw92Y', 'fQ7sAzprM7', 'Your move.', '2026-12-25 12:23:00.713+00'),
	(3, 'PLAYERS', 'oN5ge7aLXJ', 'fQ7sAzprM7', 'Your move.', '2026-12-25 12:23:07.679+00'),
	(4, 'PLAYERS', 'UXybnxzlE8', 'fQ7sAzprM7', 'Your move.', '2026-12-25 12:23:14.787+00'),
	(5, 'LOBBY', NULL, 'BjMJJWbWnV', 'Who''s for a game? 🚢 \o/', '2026-12-25 12:23:17.985+00'),
	(6, 'LOBBY', NULL, 'Ig2SC8eILK', 'Not with you.', '2026-12-25 12:23:18.004+00');


--
-- Data for Name: cpu_standing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.cpu_standing (player_id, ruleset, level, games, wins, fewest_shots, score, banned) VALUES
	('fQ7sAzprM7', 'CLASSIC', 'admiral', 1, 0, NULL, -1000, false),
	('fQ7sAzprM7', 'COMPACT', 'admiral', 1, 0, NULL, -1000, false),
	('fQ7sAzprM7', 'SALVO', 'admiral', 1, 0, NULL, -1000, false),
	('fQ7sAzprM7', 'SEA_BATTLE', 'admiral', 1, 0, NULL, -1000, false),
	('cOYSAbh3wT', 'CLASSIC', 'random', 2, 1, 67, 999998933, false);


--
-- Data for Name: ended_login; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: flyway_schema_history; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.flyway_schema_history (installed_rank, version, description, type, script, checksum, installed_by, installed_on, execution_time, success) VALUES
	(1, '1', 'schema', 'SQL', 'db/migration/V1__schema.sql', 1422981035, 'wardroom', '2026-12-25 12:22:30.082111', 131, true),
	(2, '2', 'logins bots and moderation', 'SQL', 'db/migration/V2__logins_bots_and_moderation.sql', 1926950647, 'wardroom', '2026-12-25 12:22:30.319178', 72, true),
	(3, '3', 'ranks', 'SQL', 'db/migration/V3__ranks.sql', 871813110, 'wardroom', '2026-12-25 12:22:30.423692', 53, true),
	(4, '4', 'offer times', 'SQL', 'db/migration/V4__offer_times.sql', 382559292, 'wardroom', '2026-12-25 12:22:30.515968', 5, true),
	(5, '5', 'upkeep', 'SQL', 'db/migration/V5__upkeep.sql', -421140632, 'wardroom', '2026-12-25 12:22:30.534682', 7, true);


--
-- Data for Name: game; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.game (id, ruleset, rated, turn_seconds, private, first_mover, score0, score1, created_at, player0, player1, revision, deadline, clock_held, ended_at, log) VALUES
	('EdJD2xP1QJ', 'CLASSIC', true, NULL, false, 1, 0, 0, '2026-12-25 12:22:45.257+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 37, '2026-12-25 12:23:16.11+00', false, '2026-12-25 12:22:46.11+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701038f010015b19aca60f5cb7ad1ac1a6ddffea4fc23cf28506e0375011960b3b10232b138725de3b712894feee4f84ecdc9043500041c00041015040e02041016040c03040c17040b01040b18040a04040b19041005040a1a040a06041024040f0704132e041308041d31041309040c3b04110a040e4504110b040e4a040b0c040f4f040c0d04105404150e04135e04170f041360040e1004166106000100'),
	('dn2QgH7fKl', 'CLASSIC', false, NULL, false, 0, 0, 0, '2026-12-25 12:22:53.299+00', 'fQ7sAzprM7', 'cpu-admiral', 13, '2027-01-01 12:22:53.429+00', false, NULL, '\x01000a66513773417a70724d3703416e6e0102000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c01467b8b0e00348873d59253b4b839efc90599a180600714c3b60f83aa4ac7923c860aab1e3715b19aca600300019db807034dbc12ef46271e2512df94ee3f0503796c030e008b5b24491685715c239899334f9c26073fa85b1cda041300040537040801040d4004090204082e040a03040649040a040408b5040e050406c8'),
	('bHsP6Q1xqX', 'CLASSIC', true, 5, false, 1, 0, 0, '2026-12-25 12:22:46.65+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 9, '2026-12-25 12:22:51.805+00', false, '2026-12-25 12:22:52.045+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701031b00aa4ac7923c08c32c918c1a8c57c85e299881c36fb80316014a8143570cf702f4ee12d28151fcc16115cbce6a51041b00040c00041412040e0104111c04100b06f8280002'),
	('UQYZ5fuVR1', 'CLASSIC', false, NULL, false, 1, 0, 0, '2026-12-25 12:22:52.115+00', 'x9aBQkKw9k', NULL, 1, '2027-01-01 12:22:52.136+00', false, '2026-12-25 12:22:52.136+00', '\x01000a78396142516b4b77396b0b436f7261204f27486172610106150203'),
	('seZIdSZahk', 'CLASSIC', false, NULL, false, 1, 0, 0, '2026-12-25 12:22:52.16+00', 'fQ7sAzprM7', 'cpu-line', 37, '2027-01-01 12:22:52.512+00', false, '2026-12-25 12:22:52.512+00', '\x01000a66513773417a70724d3703416e6e010200086370752d6c696e6508435055204c696e6503046c696e6501094778c6c3a4c2ee367f6f4c57c7a7b400030001049c8f291763473467f73cefd8809bb03d2870823f031d0014c3b60f83a8e1b03de4aa376c76af1cf1e8fe4b1c040a03051f000005220001040c04040c82040d0504058404080604058d04080704060f040908040599040d0f040a90040717040491040c18040752040b1904041604071c040397040e2304039504052604069804052904059404042a04076304062b040737040730040639040c3a06000000'),
	('cwIrhW81l3', 'CLASSIC', false, NULL, false, 0, 0, 0, '2026-12-25 12:22:46.271+00', 'BjMJJWbWnV', 'fQ7sAzprM7', 9, '2026-12-25 12:23:16.424+00', false, '2026-12-25 12:22:46.438+00', '\x01000a426a4d4a4a5762576e560842c3a96e20e6b5b70101000a66513773417a70724d3703416e6e01032000205d518b8a83447cafbf94413d4c53553872d2e401031601860aab1e3759e2d413d6b3e18c6da6dcce8d1365c2041b00040900040806040e0a04100a04190b060e0001'),
	('Q69onePMN5', 'CLASSIC', true, NULL, false, 0, 0, 0, '2026-12-25 12:22:46.518+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 2, '2026-12-25 12:23:16.518+00', false, '2026-12-25 12:22:46.576+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b70103210104974b010bc20d463e6a0b7eca76948ac9dfdfed4b06190203'),
	('n5WMgwrSlc', 'CLASSIC', true, 259200, false, 0, 0, 0, '2026-12-25 12:22:53.05+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 8, '2026-12-28 12:22:53.165+00', false, NULL, '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701031500983c9948d034193716e03dc304924497a94db38215031101b797af8f1a43d96363e1a1a69cbd48372808201f53041800041000040a0f040e18040817040519'),
	('An3Oy8Hpew', 'CLASSIC', false, NULL, false, 1, 0, 0, '2026-12-25 12:22:52.726+00', 'fQ7sAzprM7', 'cpu-admiral', 15, '2027-01-01 12:22:52.885+00', false, '2026-12-25 12:22:52.885+00', '\x01000a66513773417a70724d3703416e6e0102000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c01b2677a6258da159cbf36f458d94b7ceb0414c3b60f83aa4ac7923c860aab1e3715b19aca6003000194a6b691bdd7e56f4bbac2abe82c6bb779a63a23c803100099a18060071e587f34b3b63d5a98aef8b4e8679e3e0412370410000409b50405010408b6040c020406ab040a030406bf040f04040ba1040b050408ad06080101'),
	('DxDm0SGHb0', 'CLASSIC', false, 259200, true, 0, 0, 0, '2026-12-25 12:22:52.92+00', 'x9aBQkKw9k', NULL, 0, '2026-12-26 12:22:52.92+00', false, NULL, '\x01000a78396142516b4b77396b0b436f7261204f274861726101'),
	('DKfF3WtNGH', 'CLASSIC', false, 259200, false, 1, 0, 0, '2026-12-25 12:22:52.975+00', 'BjMJJWbWnV', 'x9aBQkKw9k', 1, '2026-12-28 12:22:52.975+00', false, NULL, '\x01000a426a4d4a4a5762576e560842c3a96e20e6b5b70101000a78396142516b4b77396b0b436f7261204f2748617261010315002848c4afc788134adc865eea71499366dc57a67fac'),
	('uwhYWTrsmN', 'COMPACT', true, NULL, false, 1, 0, 0, '2026-12-25 12:22:53.476+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 33, '2026-12-25 12:23:23.803+00', false, '2026-12-25 12:22:53.803+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b7010310008b2f34cd4954eac892a6b05a520f768b403727138c031701a219cd533a2b9edbcdf0ac3cd8c4fbf7de9ab18556041300041100040d0b04091904071504091a04081f040a0104082904080204092f040c03040830040904040731040605040734040806040b35040807040736040708040749040a0904084a04090a040b4d04060b04095704090c040c6106000100'),
	('Ctp1j0EpuF', 'COMPACT', false, NULL, false, 0, 0, 0, '2026-12-25 12:22:53.876+00', 'BjMJJWbWnV', 'fQ7sAzprM7', 9, '2026-12-25 12:23:23.967+00', false, '2026-12-25 12:22:53.978+00', '\x01000a426a4d4a4a5762576e560842c3a96e20e6b5b70101000a66513773417a70724d3703416e6e01031400c101525c12b802c2439c8675481ec124f838c4005b030c01913f4a5f986ba5aaf58749c91ab825f4467063cf2b041200040a00040711040901040618040902060b0001'),
	('JJrQE8HYkn', 'COMPACT', true, 5, false, 0, 0, 0, '2026-12-25 12:22:54.121+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 9, '2026-12-25 12:22:59.212+00', false, '2026-12-25 12:23:00.1+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701031300060399cb3f292e114c2999db8db98f3296df6891da030d012bb0b83c9dc38961b00232d9538673f3853c521397041000040800040a1d040803040a2704070406802e0102'),
	('aaNeOAF3Yk', 'COMPACT', true, NULL, false, 0, 0, 0, '2026-12-25 12:22:54.035+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 2, '2026-12-25 12:23:24.035+00', false, '2026-12-25 12:22:54.067+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701030d0129195a5e8c745cf668fe3cf1678abf2d6dd02ceb0506130203'),
	('ehQIkee2xi', 'COMPACT', false, NULL, false, 1, 0, 0, '2026-12-25 12:23:00.134+00', 'x9aBQkKw9k', NULL, 1, '2027-01-01 12:23:00.144+00', false, '2026-12-25 12:23:00.144+00', '\x01000a78396142516b4b77396b0b436f7261204f274861726101060a0203'),
	('MvTxETnOSg', 'COMPACT', false, NULL, false, 1, 0, 0, '2026-12-25 12:23:00.158+00', 'fQ7sAzprM7', 'cpu-parity', 33, '2027-01-01 12:23:00.323+00', false, '2026-12-25 12:23:00.323+00', '\x01000a66513773417a70724d3703416e6e0102000a6370752d7061726974790a43505520506172697479030670617269747901666685d2b51eaae35f22c6be2a8783f100030001b78493c8d447c3beee6384fa3e57b9c68916d44fb70307004c3c42528dc31f64d51b6c39f8029ff17ce1d229e8040657050a00000509000104060404040904040e040531040c1304035c04051804034604081d04041d04072704030c04073704033604054104021904074804040e04064b04035504045204030a04075404031004045504022f04045c04020504035e06000000'),
	('NoczjZDjAR', 'COMPACT', false, 259200, true, 0, 0, 0, '2026-12-25 12:23:00.524+00', 'x9aBQkKw9k', NULL, 0, '2026-12-26 12:23:00.524+00', false, NULL, '\x01000a78396142516b4b77396b0b436f7261204f274861726101'),
	('h9mu9IVBm7', 'COMPACT', false, 259200, false, 1, 0, 0, '2026-12-25 12:23:00.559+00', 'BjMJJWbWnV', 'x9aBQkKw9k', 1, '2026-12-28 12:23:00.559+00', false, NULL, '\x01000a426a4d4a4a5762576e560842c3a96e20e6b5b70101000a78396142516b4b77396b0b436f7261204f274861726101030e00af0425b6559b7091997f515e67363f30f1ac547899'),
	('CrjKeEON52', 'SALVO', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:01.09+00', 'BjMJJWbWnV', 'fQ7sAzprM7', 9, '2026-12-25 12:23:31.168+00', false, '2026-12-25 12:23:01.176+00', '\x01000a426a4d4a4a5762576e560842c3a96e20e6b5b70101000a66513773417a70724d3703416e6e01030d00a35ac4258dd3be71c8b83ffa5550215c3b2412d6a8030b018eba4910b86ce9d4ac53f7e8d7f0732012e76eec04040a00010203040407000102030404100e1011121804090d1723250406222c3638040626272d06080001'),
	('cfIXBVw92Y', 'COMPACT', true, 259200, false, 0, 0, 0, '2026-12-25 12:23:00.622+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 8, '2026-12-28 12:23:00.699+00', false, NULL, '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701030f009aacc5c7334c91ddb7b971c10fa0c10878535abeb3030f018192a72a34c6943bd29ea2261c9407b3226057bcd504100004060004050104091a04060b040524'),
	('M21zPbkU5d', 'COMPACT', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:00.405+00', 'fQ7sAzprM7', 'cpu-admiral', 14, '2027-01-01 12:23:00.502+00', false, '2026-12-25 12:23:00.502+00', '\x01000a66513773417a70724d3703416e6e0102000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c01977012fa904f0dd32f5f2f343e4b62a0044c3c42528d060399cb3f913f4a5f988b2f34cd49030001b789a5c246e8beaf34b7274af1a43a222f87df19ad030b0023159d20117513765b3fc5548bb4b75026a6cbd33c040f000407200409010405a10406020405a204060304072d04040404083804050504044306050101'),
	('Tc4lWEBMln', 'SALVO', true, 5, false, 0, 0, 0, '2026-12-25 12:23:01.297+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 9, '2026-12-25 12:23:06.387+00', false, '2026-12-25 12:23:07.138+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701031200a4341f0cafbc66fbe54d931d5a4d769926cf62f02f030e013fbea896cb872d04f4756e74c5ed1442293c5472af040f0001020304040d000102030404061620282a3204070c0d0e1f040a3c3e3f40040720212406f72c0102'),
	('iIK1Rnewb4', 'COMPACT', false, NULL, false, 1, 0, 0, '2026-12-25 12:23:00.804+00', 'fQ7sAzprM7', 'cpu-admiral', 14, '2027-01-01 12:23:00.895+00', false, NULL, '\x01000a66513773417a70724d3703416e6e0102000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c010737aafaa5c6188cf70b9735a1dbc3ed0523159d20114c3c42528d060399cb3f913f4a5f988b2f34cd490300018e9f515f5d3bf052774f78fed1fd01e19000cd0753030b00a981915f565b9b9fc6b3ee6769fc77a49c6d69aca1040a20040700040417040401040429040a020405b3040b030407bd0405040405c704030504050e'),
	('YZhMbEkjPZ', 'SALVO', true, NULL, false, 0, 0, 0, '2026-12-25 12:23:00.935+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 11, '2026-12-25 12:23:31.018+00', false, '2026-12-25 12:23:01.018+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701030c002a0f9bb048744558057fb7c9beea53f4cffdfe300c0309010033401a449ec7cb07b2dc81c23be44e0739593fab04140506070809040500010203040405000102030404070f10111204051a1b1c3304051b252a0405343536400406050604044142444506000000'),
	('Fl0RZVRaax', 'SALVO', true, NULL, false, 1, 0, 0, '2026-12-25 12:23:01.22+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 2, '2026-12-25 12:23:31.22+00', false, '2026-12-25 12:23:01.254+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701031401b1c001ae2345c03db2a29996da2cb0da015a0648ae060e0203'),
	('Uu6H2uaPq6', 'SALVO', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:07.168+00', 'x9aBQkKw9k', NULL, 1, '2027-01-01 12:23:07.178+00', false, '2026-12-25 12:23:07.178+00', '\x01000a78396142516b4b77396b0b436f7261204f274861726101060a0203'),
	('JN9psJDBcp', 'SALVO', false, 259200, true, 0, 0, 0, '2026-12-25 12:23:07.452+00', 'x9aBQkKw9k', NULL, 0, '2026-12-26 12:23:07.452+00', false, NULL, '\x01000a78396142516b4b77396b0b436f7261204f274861726101'),
	('efuk01dGvi', 'SALVO', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:07.196+00', 'fQ7sAzprM7', 'cpu-risky', 10, '2027-01-01 12:23:07.265+00', false, '2026-12-25 12:23:07.265+00', '\x01000a66513773417a70724d3703416e6e010200096370752d7269736b7909435055205269736b7903057269736b79018d1cf4227f5d20145397cab4124aa02f0003000102a68ca44afa5ff68cfc80621506d13138e1012dea030c002c5d488bb7ca6cf5e3bb86ebc94b9b59d5f8c607cc050e0000050a0001040802030405060404372c243f04060c162024260403adb6aa04052e30383a440403c104044a4b000106000000'),
	('fkZ4KsD6Dh', 'SALVO', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:07.35+00', 'fQ7sAzprM7', 'cpu-admiral', 6, '2027-01-01 12:23:07.415+00', false, '2026-12-25 12:23:07.415+00', '\x01000a66513773417a70724d3703416e6e0102000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c0117681c693a382f2a70e72468e62d0a80042c5d488bb7a4341f0caf8eba4910b82a0f9bb04803000135bb1b8d5a4e66518b2165c0f6511922af79a4d4610317008e383d85104be28a10d2df457e094d3030d15d46c304100001020304040c2c3742214a040505060708090405adab98aaae06040101'),
	('DQ6aDooMnc', 'SALVO', false, 259200, false, 0, 0, 0, '2026-12-25 12:23:07.519+00', 'BjMJJWbWnV', 'x9aBQkKw9k', 1, '2026-12-28 12:23:07.519+00', false, NULL, '\x01000a426a4d4a4a5762576e560842c3a96e20e6b5b70101000a78396142516b4b77396b0b436f7261204f2748617261010314003d2c471594dd398cdb12509090603c28e13ef5d954'),
	('wiXr6S7F4e', 'SEA_BATTLE', true, NULL, false, 0, 0, 0, '2026-12-25 12:23:07.851+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 24, '2026-12-25 12:23:38.043+00', false, '2026-12-25 12:23:08.043+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b7010316004b25b206890c002b485d84179b13803ef80dffd43a0e45e48e0e03150194a249822fc5000f20512a29e787a27dbfe225b181136f1bdca0040d0104070104060004050204080c04050f04081404051e040420040622040928040a2c04052f04073004083204053604064504064904074a04064b04074f04065106000000'),
	('oN5ge7aLXJ', 'SALVO', true, 259200, false, 0, 0, 0, '2026-12-25 12:23:07.589+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 8, '2026-12-28 12:23:07.667+00', false, NULL, '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701030e0036b3ce8f4b2cb764635f924702c1d4e45377090458031401a49399c55fe9dd2184d9a918b6fdc2684caac2eb78040a000102030404060001020304040913191d232404070f192333360407272d2e310405373839'),
	('I5TPJxmKTw', 'SALVO', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:07.773+00', 'fQ7sAzprM7', 'cpu-admiral', 5, '2027-01-01 12:23:07.812+00', false, NULL, '\x01000a66513773417a70724d3703416e6e0102000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c01c31624125a59f2284506a060107f66c1058e383d85102c5d488bb7a4341f0caf8eba4910b82a0f9bb0480300019b93545c8ceb90de7c1b6fd30ddf5252f4710f256f030e005baac48e53900add19c31e442b5aa2b79da7ca0623040c000102030404062c374221490403050607080904043e251a0f30'),
	('Rpke8fdKzh', 'SEA_BATTLE', false, NULL, false, 1, 0, 0, '2026-12-25 12:23:08.1+00', 'BjMJJWbWnV', 'fQ7sAzprM7', 9, '2026-12-25 12:23:38.163+00', false, '2026-12-25 12:23:08.167+00', '\x01000a426a4d4a4a5762576e560842c3a96e20e6b5b70101000a66513773417a70724d3703416e6e01030f008600531539580e1d3650e6ed4cca7b0f5883a1e01d3982213253030a014a97bd81ae5e0f1b1e4579f2c0b7087b5beb627fc5f653fca84f04090304090004050004070104040204040606040001'),
	('Pa7mic1n9G', 'SEA_BATTLE', false, 259200, true, 1, 0, 0, '2026-12-25 12:23:14.617+00', 'x9aBQkKw9k', NULL, 0, '2026-12-26 12:23:14.617+00', false, NULL, '\x01000a78396142516b4b77396b0b436f7261204f274861726101'),
	('w0CAkGWAtB', 'SEA_BATTLE', true, NULL, false, 1, 0, 0, '2026-12-25 12:23:08.213+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 2, '2026-12-25 12:23:38.213+00', false, '2026-12-25 12:23:08.231+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701030c01322f60991e4b00021c50de960c3b508210baae0f6af451b3395a06060203'),
	('McXS880a7b', 'SEA_BATTLE', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:14.242+00', 'fQ7sAzprM7', 'cpu-density', 23, '2027-01-01 12:23:14.388+00', false, '2026-12-25 12:23:14.388+00', '\x01000a66513773417a70724d3703416e6e0102000b6370752d64656e736974790b4350552044656e73697479030764656e7369747901a6a274873d093022fd9b32791b326a2100030001bc061a032140002f445f278b485b9cf64a2f56f9faf021f8ac7e030b00c08a60852bb903165a5cef7a1cf75698ac173566c6eb4905a50f050c0000050f000104120004060304050404040604070704040804031a04041b04041c04042104042204042f04043c04074004054104044404054604045004085a04045f06000000'),
	('OqRWUVPAH7', 'SEA_BATTLE', false, 259200, false, 0, 0, 0, '2026-12-25 12:23:14.652+00', 'BjMJJWbWnV', 'x9aBQkKw9k', 1, '2026-12-28 12:23:14.652+00', false, NULL, '\x01000a426a4d4a4a5762576e560842c3a96e20e6b5b70101000a78396142516b4b77396b0b436f7261204f274861726101030c009488398fc64917344f57024dc0230def0dfc616719065c514fa3'),
	('THSDJ66I2n', 'CLASSIC', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:15.14+00', 'cOYSAbh3wT', 'cpu-random', 183, '2027-01-01 12:23:15.888+00', false, '2026-12-25 12:23:15.888+00', '\x01000a634f59534162683377540f53746f726d794d616e6174656534320002000a6370752d72616e646f6d0a4350552052616e646f6d030672616e646f6d01aa22e12d38a68915cb20bb7485698e5600030001472c9e38d75df077c5e8ee38f7dc4faed1f1dada49030c008bc100b8961016c70008042e1f1b457fb9231400a004100004033804050104032f04030204043604090304054204070404061c04060504041b04030604025404080704033a04030804036204020904052504050a04031e04050b04044704070c04033204020d04020f04030e04074c04050f04031304051004032904051104043e040b1204071804031304020304041404024904041504052404041604030704041704025f04031804030904041904030604031a04032a04041b04025d04031c04033404051d04033904041e04030d04031f04032304032004025504022104025a04032204012d04032304013004032404015804052504031204272604023f04032704034d04032804034e04042904030504042a04023b04082b04055e04052c04021104052d04052c04052e04030a04082f04054b04073004062804073104032004023204021f04033304031004083404055604043504032b04053604055b040a3704034304093804095104043904031904043a04042e04093b04052604033c04024404033d04021a04033e04020b04043f04036004044004020204074104033c04044204046304044304033104064404034804044504025004044604045904044704023704044804044a04034904020004024a04074004044b04033304044c04034f04044d04020404034e04036104044f04030e04045004021604035104023d04055204020c04025304020804025404024604035504063504045604014504035704010104025804014104025904042704055a04031506000100'),
	('TF9Wtdj2S5', 'CLASSIC', true, 259200, false, 0, 1, 0, '2026-12-25 12:23:15.055+00', 'GM627I9Uv4', 'f4TDDNlw10', 8, '2026-12-28 12:23:15.127+00', false, NULL, '\x01000a474d3632374939557634077361696c6f72310201000a66345444444e6c773130077361696c6f723202030f00548c009007308bb8337e8dbacc56631871590089e0030f01864ba78fc58445d4c75fbe315f468366ea2316f8ab040d0004050304060604080004050f040501'),
	('rMpzUU0boF', 'SEA_BATTLE', true, 5, false, 0, 0, 0, '2026-12-25 12:23:08.266+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 9, '2026-12-25 12:23:13.317+00', false, '2026-12-25 12:23:14.184+00', '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b7010309008802bfb83a57162b3d5195b920d71c2dd374ac052c85ade099dd030c010cadbf20b9d107252758a11fc061320d2817cfbf61869a7f12b404080004040004040704030c04040d04070e06eb2d0102'),
	('HGQmFmIDtw', 'SEA_BATTLE', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:14.223+00', 'x9aBQkKw9k', NULL, 1, '2027-01-01 12:23:14.23+00', false, '2026-12-25 12:23:14.23+00', '\x01000a78396142516b4b77396b0b436f7261204f27486172610106070203'),
	('qRzYzRHh0p', 'SEA_BATTLE', false, NULL, false, 1, 0, 0, '2026-12-25 12:23:14.867+00', 'fQ7sAzprM7', 'cpu-admiral', 14, '2027-01-01 12:23:14.936+00', false, NULL, '\x01000a66513773417a70724d3703416e6e0102000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c018f93bdc1fb08f16c0cc24454b1d6a48f05a703c607a25714344154c08a60852bb903165a5c8802bfb83a57162b3d514a97bd81ae5e0f1b1e454b25b206890c002b485d0300015621250534d100373a5e28656901a6580ec9d0053d25eb0ef4db030a00b703a90021b909141c5850bb93a542a06a06f0487aa9ebe681ca040513040a0004080104040804030204041c04030604030304030f04030404040404063b040305'),
	('czCF6tNqB3', 'CLASSIC', true, 259200, false, 1, 0, 0, '2026-12-25 12:23:14.973+00', 'GM627I9Uv4', 'f4TDDNlw10', 9, '2026-12-28 12:23:15.01+00', false, '2026-12-25 12:23:15.014+00', '\x01000a474d3632374939557634077361696c6f72310201000a66345444444e6c773130077361696c6f723202030c00b70c50b1b56596aa182c0026b47a0d26700161953f0306019c802a9fb17870e578462689d9dec7e98e7d68a76404060004030104030c04010004020d04040a06040001'),
	('F0M8EzhJqR', 'SEA_BATTLE', false, NULL, false, 1, 0, 0, '2026-12-25 12:23:14.497+00', 'fQ7sAzprM7', 'cpu-admiral', 20, '2027-01-01 12:23:14.592+00', false, '2026-12-25 12:23:14.592+00', '\x01000a66513773417a70724d3703416e6e0102000b6370752d61646d6972616c0b4350552041646d6972616c030761646d6972616c011dd8216e09a25f1416c30f31334e40cc04c08a60852bb903165a5c8802bfb83a57162b3d514a97bd81ae5e0f1b1e454b25b206890c002b485d0300010614cf28b552031d245aede170d4967d701643096c52d17a8a96030a00a703c607a25714344154fed4953f1b0967640663814cadc61093040413040e0004060804030104040104040a04030204086204040304040404045904040504045704048704030304038404038504031506030101'),
	('CPQIbziMXt', 'CLASSIC', false, NULL, false, 1, 0, 0, '2026-12-25 12:23:15.9+00', 'cOYSAbh3wT', 'cpu-random', 135, '2027-01-01 12:23:16.38+00', false, '2026-12-25 12:23:16.38+00', '\x01000a634f59534162683377540f53746f726d794d616e6174656534320002000a6370752d72616e646f6d0a4350552052616e646f6d030672616e646f6d012f8c1654ffd4f87e6d41c5eb1f6e8a7200030001048d8140257dd13e2f8c805a060ddbcca9e5b49c0f0305003d4c94179bd9a5ff9924f85ee13e4a1f09c4f92beb04072e04070004042304040104041004060204044604060304035004040404024404040504031a04030604020f04040704052f04040804033d04030904025504080a04030104080b040c1204070c04024304050d04063f04050e04024804030f04072104031004026204051104032004031204022904031304024904031404024d04031504020c04021604031f04041704023904031804024504041904023504041a04084004051b04044104041c04033404041d04023604031e04020e04041f04020704032004032404022104022c04032204035804022304020604052404030204032504024204042604020404062704021d04032804030904022904013c04032a04016104032b04020a04022c04021604022d04023804022e04021904032f04024c04043004021704033104035404033204030b04043304023a04053404032804043504045604063604051504063704063204033804031e04043904033104073a04035a04053b04056304063c04054b04043d04045c04043e04015704043f04023304034004031804034104024f04044206000000'),
	('UXybnxzlE8', 'SEA_BATTLE', true, 259200, false, 0, 0, 0, '2026-12-25 12:23:14.706+00', 'fQ7sAzprM7', 'BjMJJWbWnV', 8, '2026-12-28 12:23:14.774+00', false, NULL, '\x01000a66513773417a70724d3703416e6e0101000a426a4d4a4a5762576e560842c3a96e20e6b5b701030a00a094570fbbc1000d222417f32fe922249f59d982149eb51713ba030c01a4c7540498ba010940637de81ffa8fe3f1eb29acc6dcbdc11ee4040b00040601040601040e04040505040409'),
	('UbgQNuWBDB', 'CLASSIC', true, NULL, false, 1, 0, 0, '2026-12-25 12:23:16.881+00', 'x9aBQkKw9k', 'x6BRP6vHOu', 10, '2026-12-25 12:23:46.933+00', false, '2026-12-25 12:23:17.457+00', '\x01000a78396142516b4b77396b0b436f7261204f27486172610101000a78364252503676484f7509416e6f6e796d6f757301030e005c86b9288c0f87338f521d98780ae76aca151abfb9030b0119a98b032a219c90c5578e7ad6f06f6df22f9cf2c404070004020004050604030304030c040704068c040001'),
	('Au4M8m5mae', 'CLASSIC', false, NULL, false, 0, 0, 0, '2026-12-25 12:23:16.4+00', 'cOYSAbh3wT', 'cpu-density', 13, '2027-01-01 12:23:16.455+00', false, NULL, '\x01000a634f59534162683377540f53746f726d794d616e6174656534320002000b6370752d64656e736974790b4350552044656e73697479030764656e73697479012224d43c17d452a2f88b2dae05efcde800030001968d4b84c4d7902f829d6a9e69d1252e89f78ccffe03090041b3a6ab93dfb386a7677b6f252c8d82590c39813504060004033704050104032c04040204032404040304033f0405040403b50404050403ab');


--
-- Data for Name: held_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.held_seat (player_id, game_id, live) VALUES
	('x9aBQkKw9k', 'DxDm0SGHb0', false),
	('BjMJJWbWnV', 'DKfF3WtNGH', false),
	('x9aBQkKw9k', 'DKfF3WtNGH', false),
	('fQ7sAzprM7', 'n5WMgwrSlc', false),
	('BjMJJWbWnV', 'n5WMgwrSlc', false),
	('fQ7sAzprM7', 'dn2QgH7fKl', false),
	('x9aBQkKw9k', 'NoczjZDjAR', false),
	('BjMJJWbWnV', 'h9mu9IVBm7', false),
	('x9aBQkKw9k', 'h9mu9IVBm7', false),
	('fQ7sAzprM7', 'cfIXBVw92Y', false),
	('BjMJJWbWnV', 'cfIXBVw92Y', false),
	('fQ7sAzprM7', 'iIK1Rnewb4', false),
	('x9aBQkKw9k', 'JN9psJDBcp', false),
	('BjMJJWbWnV', 'DQ6aDooMnc', false),
	('x9aBQkKw9k', 'DQ6aDooMnc', false),
	('fQ7sAzprM7', 'oN5ge7aLXJ', false),
	('BjMJJWbWnV', 'oN5ge7aLXJ', false),
	('fQ7sAzprM7', 'I5TPJxmKTw', false),
	('x9aBQkKw9k', 'Pa7mic1n9G', false),
	('BjMJJWbWnV', 'OqRWUVPAH7', false),
	('x9aBQkKw9k', 'OqRWUVPAH7', false),
	('fQ7sAzprM7', 'UXybnxzlE8', false),
	('BjMJJWbWnV', 'UXybnxzlE8', false),
	('fQ7sAzprM7', 'qRzYzRHh0p', false),
	('GM627I9Uv4', 'TF9Wtdj2S5', false),
	('f4TDDNlw10', 'TF9Wtdj2S5', false),
	('cOYSAbh3wT', 'Au4M8m5mae', false);


--
-- Data for Name: invitation; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.invitation (code, game_id, created_at) VALUES
	('YGTFV3', 'UQYZ5fuVR1', '2026-12-25 12:22:52.118+00'),
	('2JEHC5', 'DxDm0SGHb0', '2026-12-25 12:22:52.922+00'),
	('KHM98X', 'ehQIkee2xi', '2026-12-25 12:23:00.137+00'),
	('AAXC62', 'NoczjZDjAR', '2026-12-25 12:23:00.526+00'),
	('JECJV6', 'Uu6H2uaPq6', '2026-12-25 12:23:07.171+00'),
	('KM79R2', 'JN9psJDBcp', '2026-12-25 12:23:07.454+00'),
	('5KXX4P', 'HGQmFmIDtw', '2026-12-25 12:23:14.225+00'),
	('967FYV', 'Pa7mic1n9G', '2026-12-25 12:23:14.619+00');


--
-- Data for Name: match_seat; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.match_seat (game_id, player_id, opponent_id, ruleset, ended_at, unlisted, placed, won, quick, abandoned, missed, rating_before, rating_after) VALUES
	('EdJD2xP1QJ', 'fQ7sAzprM7', 'BjMJJWbWnV', 'CLASSIC', '2026-12-25 12:22:46.11+00', false, true, false, false, false, false, 1500, 1337.689106093702),
	('EdJD2xP1QJ', 'BjMJJWbWnV', 'fQ7sAzprM7', 'CLASSIC', '2026-12-25 12:22:46.11+00', false, true, true, false, false, false, 1500, 1662.310893906298),
	('cwIrhW81l3', 'BjMJJWbWnV', 'fQ7sAzprM7', 'CLASSIC', '2026-12-25 12:22:46.438+00', false, true, true, false, false, false, NULL, NULL),
	('cwIrhW81l3', 'fQ7sAzprM7', 'BjMJJWbWnV', 'CLASSIC', '2026-12-25 12:22:46.438+00', false, true, false, false, false, false, NULL, NULL),
	('Q69onePMN5', 'fQ7sAzprM7', 'BjMJJWbWnV', 'CLASSIC', '2026-12-25 12:22:46.576+00', false, false, NULL, false, false, false, NULL, NULL),
	('Q69onePMN5', 'BjMJJWbWnV', 'fQ7sAzprM7', 'CLASSIC', '2026-12-25 12:22:46.576+00', false, true, NULL, false, false, false, NULL, NULL),
	('bHsP6Q1xqX', 'fQ7sAzprM7', 'BjMJJWbWnV', 'CLASSIC', '2026-12-25 12:22:52.045+00', false, true, true, true, false, false, 1337.689106093702, 1566.9398907300824),
	('seZIdSZahk', 'fQ7sAzprM7', 'cpu-line', 'CLASSIC', '2026-12-25 12:22:52.512+00', false, true, NULL, false, false, false, NULL, NULL),
	('An3Oy8Hpew', 'fQ7sAzprM7', 'cpu-admiral', 'CLASSIC', '2026-12-25 12:22:52.885+00', false, true, false, false, false, false, NULL, NULL),
	('uwhYWTrsmN', 'fQ7sAzprM7', 'BjMJJWbWnV', 'COMPACT', '2026-12-25 12:22:53.803+00', false, true, false, false, false, false, 1500, 1337.689106093702),
	('uwhYWTrsmN', 'BjMJJWbWnV', 'fQ7sAzprM7', 'COMPACT', '2026-12-25 12:22:53.803+00', false, true, true, false, false, false, 1500, 1662.310893906298),
	('Ctp1j0EpuF', 'BjMJJWbWnV', 'fQ7sAzprM7', 'COMPACT', '2026-12-25 12:22:53.978+00', false, true, true, false, false, false, NULL, NULL),
	('Ctp1j0EpuF', 'fQ7sAzprM7', 'BjMJJWbWnV', 'COMPACT', '2026-12-25 12:22:53.978+00', false, true, false, false, false, false, NULL, NULL),
	('aaNeOAF3Yk', 'fQ7sAzprM7', 'BjMJJWbWnV', 'COMPACT', '2026-12-25 12:22:54.067+00', false, false, NULL, false, false, false, NULL, NULL),
	('aaNeOAF3Yk', 'BjMJJWbWnV', 'fQ7sAzprM7', 'COMPACT', '2026-12-25 12:22:54.067+00', false, true, NULL, false, false, false, NULL, NULL),
	('JJrQE8HYkn', 'BjMJJWbWnV', 'fQ7sAzprM7', 'COMPACT', '2026-12-25 12:23:00.1+00', false, true, true, true, false, false, 1662.310893906298, 1720.3171984281494),
	('MvTxETnOSg', 'fQ7sAzprM7', 'cpu-parity', 'COMPACT', '2026-12-25 12:23:00.323+00', false, true, NULL, false, false, false, NULL, NULL),
	('M21zPbkU5d', 'fQ7sAzprM7', 'cpu-admiral', 'COMPACT', '2026-12-25 12:23:00.502+00', false, true, false, false, false, false, NULL, NULL),
	('YZhMbEkjPZ', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SALVO', '2026-12-25 12:23:01.018+00', false, true, true, false, false, false, 1500, 1662.310893906298),
	('YZhMbEkjPZ', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SALVO', '2026-12-25 12:23:01.018+00', false, true, false, false, false, false, 1500, 1337.689106093702),
	('CrjKeEON52', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SALVO', '2026-12-25 12:23:01.176+00', false, true, true, false, false, false, NULL, NULL),
	('CrjKeEON52', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SALVO', '2026-12-25 12:23:01.176+00', false, true, false, false, false, false, NULL, NULL),
	('Fl0RZVRaax', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SALVO', '2026-12-25 12:23:01.254+00', false, false, NULL, false, false, false, NULL, NULL),
	('Fl0RZVRaax', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SALVO', '2026-12-25 12:23:01.254+00', false, true, NULL, false, false, false, NULL, NULL),
	('Tc4lWEBMln', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SALVO', '2026-12-25 12:23:07.138+00', false, true, true, false, false, false, 1337.689106093702, 1566.9398907300824),
	('efuk01dGvi', 'fQ7sAzprM7', 'cpu-risky', 'SALVO', '2026-12-25 12:23:07.265+00', false, true, NULL, false, false, false, NULL, NULL),
	('fkZ4KsD6Dh', 'fQ7sAzprM7', 'cpu-admiral', 'SALVO', '2026-12-25 12:23:07.415+00', false, true, false, false, false, false, NULL, NULL),
	('wiXr6S7F4e', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SEA_BATTLE', '2026-12-25 12:23:08.043+00', false, true, true, false, false, false, 1500, 1662.310893906298),
	('wiXr6S7F4e', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SEA_BATTLE', '2026-12-25 12:23:08.043+00', false, true, false, false, false, false, 1500, 1337.689106093702),
	('Rpke8fdKzh', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SEA_BATTLE', '2026-12-25 12:23:08.167+00', false, true, true, false, false, false, NULL, NULL),
	('Rpke8fdKzh', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SEA_BATTLE', '2026-12-25 12:23:08.167+00', false, true, false, false, false, false, NULL, NULL),
	('w0CAkGWAtB', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SEA_BATTLE', '2026-12-25 12:23:08.231+00', false, false, NULL, false, false, false, NULL, NULL),
	('w0CAkGWAtB', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SEA_BATTLE', '2026-12-25 12:23:08.231+00', false, true, NULL, false, false, false, NULL, NULL),
	('rMpzUU0boF', 'BjMJJWbWnV', 'fQ7sAzprM7', 'SEA_BATTLE', '2026-12-25 12:23:14.184+00', false, true, true, true, false, false, 1337.689106093702, 1566.9398907300824),
	('McXS880a7b', 'fQ7sAzprM7', 'cpu-density', 'SEA_BATTLE', '2026-12-25 12:23:14.388+00', false, true, NULL, false, false, false, NULL, NULL),
	('F0M8EzhJqR', 'fQ7sAzprM7', 'cpu-admiral', 'SEA_BATTLE', '2026-12-25 12:23:14.592+00', false, true, false, false, false, false, NULL, NULL),
	('czCF6tNqB3', 'GM627I9Uv4', 'f4TDDNlw10', 'CLASSIC', '2026-12-25 12:23:15.014+00', false, true, true, true, false, false, 1500, 1662.310893906298),
	('czCF6tNqB3', 'f4TDDNlw10', 'GM627I9Uv4', 'CLASSIC', '2026-12-25 12:23:15.014+00', false, true, false, true, false, false, 1500, 1337.689106093702),
	('THSDJ66I2n', 'cOYSAbh3wT', 'cpu-random', 'CLASSIC', '2026-12-25 12:23:15.888+00', false, true, false, false, false, false, NULL, NULL),
	('CPQIbziMXt', 'cOYSAbh3wT', 'cpu-random', 'CLASSIC', '2026-12-25 12:23:16.38+00', false, true, true, false, false, false, NULL, NULL),
	('UbgQNuWBDB', 'x9aBQkKw9k', 'x6BRP6vHOu', 'CLASSIC', '2026-12-25 12:23:17.457+00', false, true, true, true, false, false, 1500, 1662.310893906298),
	('UbgQNuWBDB', 'x6BRP6vHOu', 'x9aBQkKw9k', 'CLASSIC', '2026-12-25 12:23:17.457+00', false, true, false, true, false, true, 1500, 1337.689106093702),
	('bHsP6Q1xqX', 'BjMJJWbWnV', 'fQ7sAzprM7', 'CLASSIC', '2026-12-25 12:22:52.045+00', false, true, false, true, true, false, 1662.310893906298, 1433.0601092699176),
	('JJrQE8HYkn', 'fQ7sAzprM7', 'BjMJJWbWnV', 'COMPACT', '2026-12-25 12:23:00.1+00', false, true, false, true, true, false, 1337.689106093702, 1279.6828015718506),
	('Tc4lWEBMln', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SALVO', '2026-12-25 12:23:07.138+00', false, true, false, false, true, false, 1662.310893906298, 1433.0601092699176),
	('rMpzUU0boF', 'fQ7sAzprM7', 'BjMJJWbWnV', 'SEA_BATTLE', '2026-12-25 12:23:14.184+00', false, true, false, true, true, false, 1662.310893906298, 1433.0601092699176);


--
-- Data for Name: moderation_entry; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.moderation_entry (id, moderator_id, action, player_id, detail, reason, created_at) VALUES
	('KXhdOyRhS7', 'host', 'SET_ROLE', 'x9aBQkKw9k', 'admin', 'Decided by the server''s host.', '2026-12-25 12:22:44.315+00'),
	('MtecbaxLfg', 'x9aBQkKw9k', 'MUTE', 'Ig2SC8eILK', '600 min', 'Rude.', '2026-12-25 12:23:18.257+00'),
	('VVLdBJTbkd', 'x9aBQkKw9k', 'BAN', 'Ig2SC8eILK', '', 'Rude again.', '2026-12-25 12:23:18.29+00');


--
-- Data for Name: node; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.node (id, seen_at, caught_up_at) VALUES
	('fxP12MHmFp', '2026-12-25 12:23:21.248924+00', '2026-12-25 12:23:21.248924+00');


--
-- Data for Name: player; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.player (id, name, kind, folded_name, shape, folded_shape, password_hash, created_at, role, issuer, subject, provided_role, owner_id, muted_until, ban_reason, deleted_at, erased) VALUES
	('fQ7sAzprM7', 'Ann', 'ACCOUNT', 'ann', 'ann', 'ann', '$argon2id$v=19$m=19456,t=2,p=1$H3pEeKc7Bh/IMWG3RZ4tvQ$iqShXD1li24/AaL7JmY/U/3mLWxly2OJ5kTDXIj/OQ4', '2026-12-25 12:22:34.817+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, NULL, NULL, NULL, false),
	('BjMJJWbWnV', 'Bén 海', 'ACCOUNT', 'bén 海', 'bén 海', 'bén 海', '$argon2id$v=19$m=19456,t=2,p=1$rThoF2CthgMaZ4r9xTdqhQ$pU9g/8pFso1I9djFKgxhlg+lJ0tQ5uUj1HcPdaOrET4', '2026-12-25 12:22:35.718+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, NULL, NULL, NULL, false),
	('GM627I9Uv4', 'sailor1', 'BOT', 'sailor1', 'sailorl', 'sailorl', NULL, '2026-12-25 12:22:36.338+00', 'PLAYER', NULL, NULL, 'PLAYER', 'fQ7sAzprM7', NULL, NULL, NULL, false),
	('f4TDDNlw10', 'sailor2', 'BOT', 'sailor2', 'sailor2', 'sailor2', NULL, '2026-12-25 12:22:36.622+00', 'PLAYER', NULL, NULL, 'PLAYER', 'x9aBQkKw9k', NULL, NULL, NULL, false),
	('cOYSAbh3wT', 'StormyManatee42', 'GUEST', 'stormymanatee42', 'storrnymanatee42', 'storrnyrnanatee42', NULL, '2026-12-25 12:22:36.767+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, NULL, NULL, NULL, false),
	('x9aBQkKw9k', 'Cora O''Hara', 'ACCOUNT', 'cora o''hara', 'cora o''hara', 'cora o''hara', '$argon2id$v=19$m=19456,t=2,p=1$sH715u5HSnzVValQm7vwlg$AhvpP55jKx2V418miRHOHxB67XHUzFgGEvTrte/1/nc', '2026-12-25 12:22:36.184+00', 'ADMIN', NULL, NULL, 'PLAYER', NULL, NULL, NULL, NULL, false),
	('x6BRP6vHOu', 'Anonymous', 'ACCOUNT', 'Xx6BRP6vHOu', 'Xx6BRP6vHOu', 'Xx6BRP6vHOu', NULL, '2026-12-25 12:23:16.818+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, NULL, NULL, '2026-12-25 12:23:17.351+00', true),
	('Ig2SC8eILK', 'Dov', 'ACCOUNT', 'dov', 'dov', 'dov', '$argon2id$v=19$m=19456,t=2,p=1$EPzn8/4C4i45pMY0hZHZQA$ZdsbJvCIMzE5yt3xApXpgzXmFIyBFtymNqRwzMOsbzY', '2026-12-25 12:23:17.932+00', 'PLAYER', NULL, NULL, 'PLAYER', NULL, '2026-12-25 22:23:18.255+00', 'Rude again.', NULL, false);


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
	('(SEA_BATTLE,f,,)', '-Infinity', '', 2),
	('(SEA_BATTLE,f,,admiral)', '-Infinity', '', 1),
	('(CLASSIC,t,2026-12-01,)', '-Infinity', '', 2),
	('(CLASSIC,t,,)', '-Infinity', '', 2),
	('(CLASSIC,f,,random)', '-Infinity', '', 1),
	('(CLASSIC,f,,)', '-Infinity', '', 3),
	('(CLASSIC,f,2026-12-01,)', '-Infinity', '', 3);


--
-- Data for Name: rank_change; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: rematch; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.rematch (game_id, from_id, to_id, from_seat, expires_at, next_id, made_at) VALUES
	('czCF6tNqB3', 'GM627I9Uv4', 'f4TDDNlw10', 'HOST', '2027-01-01 12:23:15.042+00', 'TF9Wtdj2S5', '2026-12-25 12:23:15.051705+00');


--
-- Data for Name: report; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.report (id, reporter_id, player_id, message, reason, created_at, closed) VALUES
	('hMvfi5lyHu', 'BjMJJWbWnV', 'Ig2SC8eILK', 'Not with you.', 'Rude.', '2026-12-25 12:23:18.117+00', false);


--
-- Data for Name: session; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.session (id, token_hash, player_id, created_at, method, label, seen_at, provider_login, sealed_tokens, renew_at) VALUES
	('xvszsHLkuP', 'ef1b44293f4764ea99ed03a41b29e5d4dbda6b695e177f9352f1e13eb60cb8f4', 'fQ7sAzprM7', '2026-12-25 12:22:34.882+00', 'PASSWORD', 'A program', '2026-12-25 12:22:34.882+00', NULL, NULL, NULL),
	('YKUPMFOwyi', '0f02a29a2da6ad87225f1647cf56d3a95f7a40b86dd82f32ad712e9f75d08aaa', 'BjMJJWbWnV', '2026-12-25 12:22:35.724+00', 'PASSWORD', 'A program', '2026-12-25 12:22:35.724+00', NULL, NULL, NULL),
	('B89MG2CRMj', 'b2e9583c42933374241d8f1408679fe20ed8a45b43839576dd3bbc63c9ed4e57', 'x9aBQkKw9k', '2026-12-25 12:22:36.189+00', 'PASSWORD', 'A program', '2026-12-25 12:22:36.189+00', NULL, NULL, NULL),
	('AWrYBKok6s', '8084d9ff54ab903417ab72bda45c9fb0c6e2e01ff726dd36577259a35c23ab21', 'GM627I9Uv4', '2026-12-25 12:22:36.501+00', 'BOT_TOKEN', 'tests', '2026-12-25 12:22:36.501+00', NULL, NULL, NULL),
	('PvHSuRzg7v', 'c49b41bdb2e060ff3f7a91126bdc751ef7252796f88bc4928df88cc21915c078', 'f4TDDNlw10', '2026-12-25 12:22:36.679+00', 'BOT_TOKEN', 'tests', '2026-12-25 12:22:36.679+00', NULL, NULL, NULL),
	('SDJYyYytC6', '98708687e7f72f437180911e3cebdb91859f5789110a03a507b7339cc9540870', 'cOYSAbh3wT', '2026-12-25 12:22:36.778+00', 'GUEST', 'A program', '2026-12-25 12:22:36.778+00', NULL, NULL, NULL),
	('pXI5ahAUKF', 'dae6b2184065e98276e97293c6d619cb21d452ea598a4aa9bf26d40ab375a3e4', 'Ig2SC8eILK', '2026-12-25 12:23:17.94+00', 'PASSWORD', 'A program', '2026-12-25 12:23:17.94+00', NULL, NULL, NULL);


--
-- Data for Name: spectators; Type: TABLE DATA; Schema: public; Owner: -
--



--
-- Data for Name: standing; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.standing (player_id, ruleset, rating, deviation, volatility, score, aged_at, games, wins, month, month_games, month_wins, bot, banned) VALUES
	('BjMJJWbWnV', 'CLASSIC', 1433.0601092699176, 260.48877518890885, 0.060001735691645935, 912.0825588920999, '2026-12-25 12:22:52.045+00', 2, 1, '2026-12-01', 2, 1, false, false),
	('fQ7sAzprM7', 'CLASSIC', 1566.9398907300824, 260.48877518890885, 0.06000173569164591, 1045.9623403522646, '2026-12-25 12:22:52.045+00', 2, 1, '2026-12-01', 2, 1, false, false),
	('BjMJJWbWnV', 'COMPACT', 1720.3171984281494, 260.48876254459674, 0.05999892180617455, 1199.339673338956, '2026-12-25 12:23:00.1+00', 2, 2, '2026-12-01', 2, 2, false, false),
	('fQ7sAzprM7', 'COMPACT', 1279.6828015718506, 260.48876254459674, 0.05999892180617455, 758.7052764826572, '2026-12-25 12:23:00.1+00', 2, 0, '2026-12-01', 2, 0, false, false),
	('BjMJJWbWnV', 'SALVO', 1566.9398907300824, 260.48877518890885, 0.06000173569164591, 1045.9623403522646, '2026-12-25 12:23:07.138+00', 2, 1, '2026-12-01', 2, 1, false, false),
	('fQ7sAzprM7', 'SALVO', 1433.0601092699176, 260.48877518890885, 0.060001735691645935, 912.0825588920999, '2026-12-25 12:23:07.138+00', 2, 1, '2026-12-01', 2, 1, false, false),
	('BjMJJWbWnV', 'SEA_BATTLE', 1566.9398907300824, 260.48877518890885, 0.06000173569164591, 1045.9623403522646, '2026-12-25 12:23:14.184+00', 2, 1, '2026-12-01', 2, 1, false, false),
	('fQ7sAzprM7', 'SEA_BATTLE', 1433.0601092699176, 260.48877518890885, 0.060001735691645935, 912.0825588920999, '2026-12-25 12:23:14.184+00', 2, 1, '2026-12-01', 2, 1, false, false),
	('GM627I9Uv4', 'CLASSIC', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1081.672966470337, '2026-12-25 12:23:15.014+00', 1, 1, '2026-12-01', 1, 1, true, false),
	('f4TDDNlw10', 'CLASSIC', 1337.689106093702, 290.31896371798047, 0.05999967537233814, 757.0511786577412, '2026-12-25 12:23:15.014+00', 1, 0, '2026-12-01', 1, 0, true, false),
	('x9aBQkKw9k', 'CLASSIC', 1662.310893906298, 290.31896371798047, 0.05999967537233814, 1081.672966470337, '2026-12-25 12:23:17.457+00', 1, 1, '2026-12-01', 1, 1, false, false);


--
-- Data for Name: tally; Type: TABLE DATA; Schema: public; Owner: -
--

INSERT INTO public.tally (player_id, against_cpu, games, wins, fleets_sunk, shots_to_sink, streak, best_streak) VALUES
	('fQ7sAzprM7', false, 12, 3, 2, 43, 0, 1),
	('BjMJJWbWnV', false, 12, 9, 2, 34, 2, 3),
	('fQ7sAzprM7', true, 4, 0, 0, 0, 0, 0),
	('GM627I9Uv4', false, 1, 1, 0, 0, 1, 1),
	('f4TDDNlw10', false, 1, 0, 0, 0, 0, 0),
	('cOYSAbh3wT', true, 2, 1, 1, 67, 1, 1),
	('x9aBQkKw9k', false, 1, 1, 0, 0, 1, 1);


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
    ADD CONSTRAINT match_seat_pkey PRIMARY KEY (game_id, player_id);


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
-- Name: rematch rematch_next_id_key; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematch
    ADD CONSTRAINT rematch_next_id_key UNIQUE (next_id);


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
-- Name: spectators spectators_pkey; Type: CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spectators
    ADD CONSTRAINT spectators_pkey PRIMARY KEY (game_id, node_id);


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
-- Name: challenge_to_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_to_id_idx ON public.challenge USING btree (to_id) WHERE (closed IS NULL);


--
-- Name: challenge_to_id_idx1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX challenge_to_id_idx1 ON public.challenge USING btree (to_id);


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

CREATE INDEX game_never_joined ON public.game USING btree (player0) WHERE (player1 IS NULL);


--
-- Name: game_unfinished; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_unfinished ON public.game USING btree (created_at) WHERE (ended_at IS NULL);


--
-- Name: game_waiting; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX game_waiting ON public.game USING btree (created_at) WHERE ((ended_at IS NULL) AND (player1 IS NULL));


--
-- Name: invitation_created_at_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX invitation_created_at_idx ON public.invitation USING btree (created_at);


--
-- Name: match_seat_history; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX match_seat_history ON public.match_seat USING btree (player_id, ended_at, game_id, unlisted, ruleset, ((rating_after IS NOT NULL)));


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

CREATE INDEX rematch_from_id_idx ON public.rematch USING btree (from_id) WHERE (next_id IS NULL);


--
-- Name: rematch_from_id_idx1; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rematch_from_id_idx1 ON public.rematch USING btree (from_id);


--
-- Name: rematch_to_id_idx; Type: INDEX; Schema: public; Owner: -
--

CREATE INDEX rematch_to_id_idx ON public.rematch USING btree (to_id) WHERE (next_id IS NULL);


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
-- Name: rematch rematch_next_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.rematch
    ADD CONSTRAINT rematch_next_id_fkey FOREIGN KEY (next_id) REFERENCES public.game(id);


--
-- Name: session session_player_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.session
    ADD CONSTRAINT session_player_id_fkey FOREIGN KEY (player_id) REFERENCES public.player(id);


--
-- Name: spectators spectators_node_id_fkey; Type: FK CONSTRAINT; Schema: public; Owner: -
--

ALTER TABLE ONLY public.spectators
    ADD CONSTRAINT spectators_node_id_fkey FOREIGN KEY (node_id) REFERENCES public.node(id) ON DELETE CASCADE;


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

