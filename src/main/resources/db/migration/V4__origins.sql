-- What brought a game about, such as "challenge", and how it departs from the standard policy, as
-- the bits that GamePolicy lists. Release 0.1 writes neither.
alter table game add column origin text, add column policy smallint not null default 0;

-- The release that a node runs, and the last migration that it has. Release 0.1 writes neither.
alter table node add column release text, add column schema_version integer;
