-- The ids of games in which this node refused a move, and the ids or token hashes of players whose
-- socket it could not serve, until it has moved their deadlines. Those games cannot time out.
alter table node add column holds text[] not null default '{}';

-- One row: how often the database's clock has jumped, and by how much in all. It changes in the
-- transaction that moves every deadline along with the clock, so each jump is made up for once.
create table clock_shift (
  only_row  boolean primary key default true check (only_row),
  jumps     integer not null,
  total_ms  bigint not null
);
insert into clock_shift values (true, 0, 0);

-- Games whose row cannot be read. The row itself is left as it is, so that it can be mended.
create table set_aside_game (
  game_id       text collate "C" primary key references game on delete cascade,
  reason        text not null,
  set_aside_at  timestamptz not null default now()
);
