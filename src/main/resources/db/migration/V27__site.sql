-- What admins have set: the pages, the logo, the accent colour, the announcement and maintenance.
create table site_setting (
  name        text collate "C" primary key,
  value       text not null,
  -- It is new with each write, so a node can tell cheaply whether its copy is current.
  revision    text collate "C" not null
);
