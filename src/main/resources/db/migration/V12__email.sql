create table email_address (
  player_id          text collate "C" primary key references player,
  -- The confirmed address, and one that waits for its link to be opened. Either may be null.
  confirmed          text,
  pending            text,
  reminders          boolean not null,
  -- Whether the mail server refused the last message.
  refused            boolean not null,
  -- It can only switch reminders off, and every reminder repeats it, so it is not hashed.
  unsubscribe_token  text collate "C" not null unique
);
create index on email_address (lower(confirmed));

-- A link that confirms an address or resets a password.
create table email_link (
  code_hash   text collate "C" primary key,
  player_id   text collate "C" not null references email_address on delete cascade,
  purpose     text not null,
  expires_at  timestamptz not null
);
create index on email_link (player_id);

-- How many messages a mailbox has been sent lately. The key is a hash, and names no player.
create table email_quota (
  key         text collate "C" primary key,
  used        integer not null,
  expires_at  timestamptz not null
);
