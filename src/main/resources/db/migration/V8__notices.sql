-- What happened to a player while they were not looking.
create table notice (
  id          text collate "C" primary key,
  player_id   text collate "C" not null references player on delete cascade,
  -- A newer notice on the same topic, such as one game, replaces the older one.
  topic       text collate "C" not null,
  kind        text not null,
  game_id     text collate "C",
  other_id    text collate "C",
  details     jsonb not null,
  created_at  timestamptz not null,
  read        boolean not null default false,
  -- Until when a push or an e-mail about it is of use. Null if none may be sent.
  send_until  timestamptz,
  -- It has yet to be counted against the player's limit, and handed to push and e-mail.
  pending     boolean not null default true,
  unique (player_id, topic)
);
create index on notice (created_at);
create index notice_pending on notice (created_at) where pending;
create index on notice (other_id) where other_id is not null;

-- The state of a slow game for which its players last got notices.
create table noticed_turn (
  game_id   text collate "C" primary key,
  revision  integer not null,
  -- 0 while the fleets are being placed.
  turn      integer not null,
  reminded  boolean not null
);

-- Pushes and e-mails that wait to be sent.
create table outbox (
  id          text collate "C" primary key,
  channel     text not null,
  player_id   text collate "C" not null references player on delete cascade,
  recipient   text not null,
  notice_id   text collate "C",
  payload     text not null,
  attempts    integer not null default 0,
  due_at      timestamptz not null,
  expires_at  timestamptz not null
);
create index on outbox (channel, due_at);
create index on outbox (player_id);
