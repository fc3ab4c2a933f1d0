-- How a game was played. Release 0.1 writes none of these.
alter table match_seat
  -- Whether the game was really played, as RealPlay defines it. Null if 0.1 recorded the game.
  add column played boolean,
  -- Whether this player got out of a rated pairing of the queue without losing any rating.
  add column dodged boolean not null default false,
  -- Whether the game was begun as practice, and so counts nowhere.
  add column practice boolean not null default false;
