-- account

-- A name that nobody may take for a time. Its three forms (see PlayerName) are kept as hashes.
create table held_name (
  player_id     text collate "C" not null,
  cause         text not null,
  folded        text collate "C" not null,
  shape         text collate "C" not null,
  folded_shape  text collate "C" not null,
  held_until    timestamptz not null,
  primary key (player_id, cause, folded)
);
create index on held_name (folded);
create index on held_name (shape);
create index on held_name (folded_shape);

-- What a deleted single sign-on user gets back if they return. The identity is a hash.
create table held_identity (
  identity     text collate "C" not null,
  player_id    text collate "C" not null,
  cause        text not null,
  ban_reason   text,
  muted_until  timestamptz,
  off_boards   boolean not null,
  held_until   timestamptz not null,
  primary key (player_id, cause)
);
create index on held_identity (identity);

-- chat

-- The last few minutes' removals, from which every node tells its sockets.
create table chat_removal (
  id          text collate "C" primary key,
  channel     text not null,
  game_id     text collate "C",
  sender_id   text collate "C" not null,
  -- Null for all of the sender's messages in that channel.
  message_id  bigint,
  removed_at  timestamptz not null
);

-- admin

alter table report
  -- The reported message, until a moderator removes it from the chat.
  add column message_id text collate "C",
  -- Set once one of the two players has been deleted.
  add column kept_until timestamptz;
