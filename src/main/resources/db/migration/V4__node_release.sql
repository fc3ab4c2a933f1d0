-- The release that a node runs, and the last migration that it has. Release 0.1 writes neither.
alter table node add column release text, add column schema_version integer;
