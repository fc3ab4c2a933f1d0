-- account

alter table player
  add role           text not null default 'PLAYER',
  add issuer         text,
  add subject        text,
  add provided_role  text not null default 'PLAYER',
  add owner_id       text collate "C" references player,
  add muted_until    timestamptz,
  add ban_reason     text,
  add deleted_at     timestamptz,
  add erased         boolean not null default false;
create unique index one_player_per_identity on player (issuer, subject) where issuer is not null;
create index on player (owner_id) where owner_id is not null;
create index player_banned on player (id) where ban_reason is not null;
create index player_to_erase on player (deleted_at) where deleted_at is not null and not erased;

alter table session
  add method          text not null default 'PASSWORD',
  add label           text not null default '',
  add seen_at         timestamptz not null default now(),
  add provider_login  text,
  add sealed_tokens   text,
  add renew_at        timestamptz;
update session set method = 'GUEST' where player_id in (select id from player where kind = 'GUEST');
create index on session (provider_login) where provider_login is not null;

-- A provider's bearer token has no row that a logout could delete, so the logout is remembered.
create table ended_login (
  id        text collate "C" primary key,
  ended_at  timestamptz not null
);

-- Each name that the setting for the first admin has been used on.
create table appointed_name (folded_name text collate "C" primary key);

-- store

create index game_never_joined on game (player0) where player1 is null;

-- history

alter table standing add bot boolean not null default false;
drop index standing_order;
create index standing_order on standing (ruleset, bot, score, player_id);

-- chat and lobby

create index on chat_message (sender_id);
create index on challenge (from_id);
create index on challenge (to_id);
create index on rematch (from_id);
alter table ticket add bot boolean not null default false;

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
