-- A code with which people may register where registration is by code.
create table signup_code (
  id          text collate "C" primary key,
  code_hash   text collate "C" not null unique,
  reason      text not null,
  uses        integer not null,
  used        integer not null,
  created_at  timestamptz not null,
  expires_at  timestamptz not null
);

-- An account that an admin made, until its owner has chosen a password.
create table first_login (
  player_id   text collate "C" primary key references player,
  code_hash   text collate "C" not null unique,
  expires_at  timestamptz not null
);
