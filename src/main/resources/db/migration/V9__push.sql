-- One row: the key pair with which this server signs its pushes. Browsers bind their subscriptions
-- to the public key, so it never changes.
create table push_key (
  only_row     boolean primary key default true check (only_row),
  public_key   text not null,
  private_key  text not null
);

-- Where to reach one browser. It ends with the session, so that whoever uses the browser next gets
-- none of this player's pushes.
create table push_subscription (
  session_id    text collate "C" primary key references session on delete cascade,
  endpoint      text not null unique,
  public_key    text not null,
  auth_secret   text not null,
  -- The address under which this server introduces itself to the push service.
  contact       text not null,
  expires_at    timestamptz,
  -- The push service has asked for no requests until then.
  paused_until  timestamptz
);
