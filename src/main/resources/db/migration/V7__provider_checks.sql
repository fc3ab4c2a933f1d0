-- The identity provider's latest word on a user, which decides whether their bots may play. Players
-- who exist already count as confirmed now. This is a migration of its own because locking both this
-- table and "session" could deadlock with the nodes that are running.
alter table player
  add column provider_checked_at timestamptz not null default now(),
  add column provider_refused boolean not null default false;
