-- A code that logs a second device in. It goes with the session that asked for it, so a logout on a
-- node of any release ends it.
create table device_code (
  code_hash   text collate "C" primary key,
  session_id  text collate "C" not null references session on delete cascade,
  player_id   text collate "C" not null,
  expires_at  timestamptz not null
);
create index on device_code (session_id);
create index on device_code (player_id);
