-- The code with which an account's owner can set a new password, once.
create table recovery_code (
  player_id   text collate "C" primary key references player,
  code_hash   text collate "C" not null unique,
  created_at  timestamptz not null
);
