-- What brought a game about, such as "challenge", and how it departs from the standard policy, as
-- the bits that GamePolicy lists. Release 0.1 writes neither. This is a migration of its own because
-- locking both this table and "node" could deadlock with the nodes that are running.
alter table game add column origin text, add column policy smallint not null default 0;
