-- Ids and name keys compare as bytes, which is quick and the same under every locale.

-- account

create table player (
  id             text collate "C" primary key,
  name           text not null,
  kind           text not null,
  -- Three forms of the name: see PlayerName.
  folded_name    text collate "C" not null unique,
  shape          text collate "C" not null unique,
  folded_shape   text collate "C" not null unique,
  password_hash  text,
  created_at     timestamptz not null,
  role           text not null default 'PLAYER',
  -- Who they are to a single sign-on provider, and the role that it gives them.
  issuer         text,
  subject        text,
  provided_role  text not null default 'PLAYER',
  owner_id       text collate "C" references player,
  muted_until    timestamptz,
  ban_reason     text,
  deleted_at     timestamptz,
  erased         boolean not null default false
);
create unique index one_player_per_identity on player (issuer, subject) where issuer is not null;
create index on player (owner_id) where owner_id is not null;
create index player_banned on player (id) where ban_reason is not null;
create index player_to_erase on player (deleted_at) where deleted_at is not null and not erased;
create index player_guest on player (created_at) where kind = 'GUEST' and deleted_at is null;

create table session (
  id              text collate "C" primary key,
  token_hash      text collate "C" not null unique,
  player_id       text collate "C" not null references player,
  created_at      timestamptz not null,
  method          text not null default 'PASSWORD',
  label           text not null default '',
  seen_at         timestamptz not null default now(),
  provider_login  text,
  sealed_tokens   text,
  renew_at        timestamptz
);
create index on session (player_id);
create index on session (seen_at);
create index on session (provider_login) where provider_login is not null;

-- A provider's bearer token has no row that a logout could delete, so the logout is remembered.
create table ended_login (
  id        text collate "C" primary key,
  ended_at  timestamptz not null
);

-- Each name that the setting for the first admin has been used on.
create table appointed_name (folded_name text collate "C" primary key);

-- presence

create table node (
  id            text collate "C" primary key,
  seen_at       timestamptz not null,
  -- The node has dealt with every command that reached it before this. No later deadline can pass.
  caught_up_at  timestamptz not null default now()
);

create table presence (
  player_id  text collate "C" not null,
  node_id    text collate "C" not null references node on delete cascade,
  since      timestamptz not null default now(),
  primary key (player_id, node_id)
);
create index on presence (node_id);

-- A node beats every second. Five missed beats take its players offline.
create view online as
  select presence.* from presence join node on node.id = node_id
  where seen_at > now() - interval '5 seconds';

create table spectator_count (
  game_id  text collate "C" not null,
  node_id  text collate "C" not null references node on delete cascade,
  count    integer not null,
  primary key (game_id, node_id)
);

-- store

-- A move changes only log, revision and deadline. No index may cover them, and the pages keep free
-- space, so that a move is a heap-only update.
create table game (
  id            text collate "C" primary key,
  host_id       text collate "C" not null,
  visitor_id    text collate "C",
  ruleset       text not null,
  rated         boolean not null,
  unlisted      boolean not null,
  clock_held    boolean not null,
  first_mover   smallint not null,
  turn_seconds  integer,
  -- The score of the rematches that led to this game.
  host_wins     integer not null,
  visitor_wins  integer not null,
  revision      integer not null,
  created_at    timestamptz not null,
  deadline      timestamptz not null,
  ended_at      timestamptz,
  log           bytea not null
) with (fillfactor = 80);
create index game_unfinished on game (created_at) where ended_at is null;
create index game_waiting on game (created_at) where ended_at is null and visitor_id is null;
create index game_never_joined on game (host_id) where visitor_id is null;

-- A person's place in an unfinished game.
create table held_seat (
  player_id  text collate "C" not null references player,
  game_id    text collate "C" not null references game,
  live       boolean not null,
  primary key (player_id, game_id)
);
create unique index one_live_game on held_seat (player_id) where live;

-- history

create table match_seat (
  game_id        text collate "C" not null references game,
  player_id      text collate "C" not null references player,
  opponent_id    text collate "C" not null,
  ruleset        text not null,
  ended_at       timestamptz not null,
  unlisted       boolean not null,
  placed         boolean not null,
  won            boolean,
  ended_early    boolean not null,
  abandoned      boolean not null,
  missed         boolean not null,
  rated          boolean not null,
  rating_before  double precision,
  rating_after   double precision,
  -- A player's history in order, which spares every match a second index. The last three columns
  -- let a filtered page pass over matches without fetching them.
  primary key (player_id, ended_at, game_id, unlisted, ruleset, rated)
);
-- One side of a match tells both players' score against each other.
create index match_seat_versus on match_seat (player_id, opponent_id, won) where player_id < opponent_id;
create index match_seat_missed on match_seat (player_id) where missed;

create table standing (
  player_id    text collate "C" not null references player,
  ruleset      text not null,
  rating       double precision not null,
  deviation    double precision not null,
  volatility   double precision not null,
  score        double precision not null,
  aged_at      timestamptz not null,
  games        integer not null,
  wins         integer not null,
  month        date not null,
  month_games  integer not null,
  month_wins   integer not null,
  bot          boolean not null default false,
  -- A copy of the player's state, so that a ban and a result meet on one row and take turns.
  banned       boolean not null default false,
  primary key (player_id, ruleset)
);
create index standing_order on standing (ruleset, bot, score, player_id);
create index standing_month_order on standing (ruleset, bot, month, score, player_id);
create index standing_age on standing (aged_at);

create table cpu_standing (
  player_id     text collate "C" not null references player,
  ruleset       text not null,
  level         text not null,
  games         integer not null,
  wins          integer not null,
  fewest_shots  integer,
  score         double precision not null,
  banned        boolean not null default false,
  primary key (player_id, ruleset, level)
);
create index cpu_standing_order on cpu_standing (ruleset, level, score, player_id);

create table tally (
  player_id      text collate "C" not null references player,
  against_cpu    boolean not null,
  games          integer not null,
  wins           integer not null,
  fleets_sunk    integer not null,
  shots_to_sink  bigint not null,
  streak         integer not null,
  best_streak    integer not null,
  primary key (player_id, against_cpu)
);

-- chat

create table chat_message (
  id         bigint generated always as identity primary key,
  channel    text not null,
  game_id    text collate "C",
  sender_id  text collate "C" not null references player,
  text       text not null,
  sent_at    timestamptz not null
);
create index on chat_message (channel, game_id, id);
create index on chat_message (sent_at);
create index on chat_message (sender_id);

create table block (
  blocker_id  text collate "C" not null references player,
  blocked_id  text collate "C" not null references player,
  primary key (blocker_id, blocked_id)
);
create index on block (blocked_id);

-- lobby

create table challenge (
  id            text collate "C" primary key,
  from_id       text collate "C" not null references player,
  to_id         text collate "C" not null references player,
  ruleset       text not null,
  rated         boolean not null,
  turn_seconds  integer,
  created_at    timestamptz not null default now(),
  expires_at    timestamptz not null,
  -- Why it closed, or null while it is open.
  closed        text,
  game_id       text collate "C" unique references game
);
create unique index one_open_challenge on challenge (from_id, to_id) where closed is null;
create index challenge_open_to on challenge (to_id) where closed is null;
create index on challenge (expires_at) where closed is null;
create index on challenge (from_id);
create index on challenge (to_id);

create table rematch (
  game_id       text collate "C" primary key references game,
  from_id       text collate "C" not null references player,
  to_id         text collate "C" not null,
  from_seat     text not null,
  created_at    timestamptz not null default now(),
  expires_at    timestamptz not null,
  next_game_id  text collate "C" unique references game
);
create index rematch_open_from on rematch (from_id) where next_game_id is null;
create index rematch_open_to on rematch (to_id) where next_game_id is null;
create index on rematch (from_id);

create table invitation (
  code        text collate "C" primary key,
  game_id     text collate "C" not null unique references game,
  created_at  timestamptz not null
);
create index on invitation (created_at);

create table ticket (
  player_id         text collate "C" primary key references player,
  id                text collate "C" not null,
  ruleset           text not null,
  rated             boolean not null,
  turn_seconds      integer not null,
  bot               boolean not null default false,
  rating            double precision not null,
  last_opponent_id  text collate "C",
  created_at        timestamptz not null
);

-- admin

create table report (
  id           text collate "C" primary key,
  reporter_id  text collate "C" not null,
  player_id    text collate "C" not null,
  message      text,
  reason       text not null,
  created_at   timestamptz not null,
  closed       boolean not null
);
create index on report (created_at, id) where not closed;
create index on report (reporter_id);
create index on report (player_id);

create table moderation_entry (
  id            text collate "C" primary key,
  moderator_id  text collate "C" not null,
  action        text not null,
  player_id     text collate "C",
  detail        text not null,
  reason        text not null,
  created_at    timestamptz not null
);
create index on moderation_entry (created_at, id);
