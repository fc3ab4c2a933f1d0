-- A migration that waits for a table, as behind a backup, makes every game wait behind it in turn.
set local lock_timeout = '2s';
