-- Players' ids have no foreign key here, because the CPU's levels can enter too.
create table tournament (
  id             text collate "C" primary key,
  name           text not null,
  organiser_id   text collate "C",
  format         text not null,
  ruleset        text not null,
  rated          boolean not null,
  turn_seconds   integer not null,
  unlisted       boolean not null,
  open_to        text not null,
  seeding        text not null,
  best_of        integer not null,
  pause_seconds  integer not null,
  minutes        integer,
  round_hours    integer,
  cycles         integer not null,
  third_place    boolean not null,
  status         text not null,
  round          integer not null,
  rounds         integer,
  entrants       integer not null,
  created_at     timestamptz not null,
  starts_at      timestamptz,
  deadline       timestamptz,
  ended_at       timestamptz,
  reminded       boolean not null,
  incomplete     boolean not null,
  due_at         timestamptz,
  seen_at        timestamptz not null,
  revision       integer not null
);
create index on tournament (created_at, id);
create index on tournament (organiser_id);
create index tournament_due on tournament (due_at) where due_at is not null;
create index tournament_running on tournament (id) where status = 'RUNNING';

create table tournament_entrant (
  id             text collate "C" primary key,
  tournament_id  text collate "C" not null references tournament,
  player_id      text collate "C" not null,
  bot            boolean not null,
  status         text not null,
  seed           integer,
  no_shows       integer not null,
  free_at        timestamptz not null,
  final_rank     integer,
  unique (tournament_id, player_id)
);
create index on tournament_entrant (player_id);

create table tournament_pairing (
  id                  text collate "C" primary key,
  tournament_id       text collate "C" not null references tournament,
  round               integer not null,
  board               integer not null,
  first_id            text collate "C" not null,
  second_id           text collate "C",
  first_wins          integer not null,
  first_sinkings      integer not null,
  first_shots         integer not null,
  first_ready_until   timestamptz,
  first_times_ready   integer not null,
  first_counted_at    timestamptz,
  first_slow_since    timestamptz,
  first_busy          boolean not null,
  second_wins         integer not null,
  second_sinkings     integer not null,
  second_shots        integer not null,
  second_ready_until  timestamptz,
  second_times_ready  integer not null,
  second_counted_at   timestamptz,
  second_slow_since   timestamptz,
  second_busy         boolean not null,
  decision            text,
  winner_id           text collate "C",
  pace                text,
  next_game_at        timestamptz,
  deadline            timestamptz,
  reminded            boolean not null,
  games               text[] not null,
  -- The game under way.
  game_id             text collate "C",
  dropped_game_id     text collate "C",
  unique (tournament_id, round, board)
);
create index pairing_playing on tournament_pairing (tournament_id) where game_id is not null;
create index pairing_unsettled on tournament_pairing (tournament_id)
  where decision is null or dropped_game_id is not null;

create table tournament_log (
  id             bigint generated always as identity primary key,
  tournament_id  text collate "C" not null references tournament,
  at             timestamptz not null,
  kind           text not null,
  actor_id       text collate "C",
  player_id      text collate "C",
  other_id       text collate "C",
  until          timestamptz
);
create index on tournament_log (tournament_id, id);
