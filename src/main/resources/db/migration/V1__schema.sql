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
  created_at     timestamptz not null
);

create table session (
  id          text collate "C" primary key,
  token_hash  text collate "C" not null unique,
  player_id   text collate "C" not null references player,
  created_at  timestamptz not null
);
create index on session (player_id);

-- presence

create table node (
  id       text collate "C" primary key,
  seen_at  timestamptz not null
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

create table spectators (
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
  ruleset       text not null,
  rated         boolean not null,
  turn_seconds  integer,
  private       boolean not null,
  first_mover   smallint not null,
  score0        integer not null,
  score1        integer not null,
  created_at    timestamptz not null,
  player0       text collate "C" not null,
  player1       text collate "C",
  revision      integer not null,
  deadline      timestamptz not null,
  clock_held    boolean not null,
  ended_at      timestamptz,
  log           bytea not null
) with (fillfactor = 60);
create index game_unfinished on game (created_at) where ended_at is null;
create index game_waiting on game (created_at) where ended_at is null and player1 is null;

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
  quick          boolean not null,
  abandoned      boolean not null,
  missed         boolean not null,
  rating_before  double precision,
  rating_after   double precision,
  primary key (game_id, player_id)
);
create index match_seat_history on match_seat (player_id, ended_at, game_id);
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
  primary key (player_id, ruleset)
);
create index standing_order on standing (ruleset, score, player_id);
create index standing_age on standing (aged_at);

create table cpu_standing (
  player_id     text collate "C" not null references player,
  ruleset       text not null,
  level         text not null,
  games         integer not null,
  wins          integer not null,
  fewest_shots  integer,
  score         double precision not null,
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
  expires_at    timestamptz not null,
  closed        text,
  game_id       text collate "C" unique references game
);
create unique index one_open_challenge on challenge (from_id, to_id) where closed is null;
create index on challenge (to_id) where closed is null;
create index on challenge (expires_at) where closed is null;

create table rematch (
  game_id     text collate "C" primary key references game,
  from_id     text collate "C" not null references player,
  to_id       text collate "C" not null,
  from_seat   text not null,
  expires_at  timestamptz not null,
  next_id     text collate "C" unique references game
);
create index on rematch (from_id) where next_id is null;
create index on rematch (to_id) where next_id is null;

create table invitation (
  code        text collate "C" primary key,
  game_id     text collate "C" not null unique references game,
  created_at  timestamptz not null
);

create table ticket (
  player_id      text collate "C" primary key references player,
  id             text collate "C" not null,
  ruleset        text not null,
  rated          boolean not null,
  turn_seconds   integer not null,
  rating         double precision not null,
  last_opponent  text collate "C",
  created_at     timestamptz not null
);
