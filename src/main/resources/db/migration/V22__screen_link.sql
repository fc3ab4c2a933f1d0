-- The key with which a tournament's big screen needs no login on a server for members only.
create table screen_link (
  tournament_id  text collate "C" primary key references tournament,
  key_hash       text collate "C" not null,
  -- Who made it.
  player_id      text collate "C" not null
);
