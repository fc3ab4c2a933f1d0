alter table match_seat
  -- The opponent's rating that this player's was updated against, so that a history can be replayed.
  -- Null if the row was never rated, or if release 0.1 recorded it.
  add column opponent_rating double precision,
  add column opponent_deviation double precision,
  -- Set by staff. The row goes on counting until its player has been corrected, which clears
  -- "rated" and "won".
  add column annulled boolean not null default false;

-- Players who have annulled games that still count.
create table pending_correction (
  player_id     text collate "C" not null,
  annulment_id  text collate "C" not null,
  primary key (player_id, annulment_id)
);
