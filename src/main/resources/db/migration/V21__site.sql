-- What admins have set: the pages, the logo, the accent colour, the announcement and maintenance.
create table site_setting (
  name        text collate "C" primary key,
  value       text not null,
  -- It is new with each write, so a node can tell cheaply whether its copy is current.
  revision    text collate "C" not null
);

-- How the last attempt to send went on each channel, for the admin's status page.
create table last_delivery (
  channel     text collate "C" primary key,
  at          timestamptz not null,
  -- Null if the message was sent.
  failure     text
);
