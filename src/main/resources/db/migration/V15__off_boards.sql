-- Staff can take a player off the leaderboards without banning them.
alter table player add column off_boards boolean not null default false;

-- What the column "banned" of a standing copies from now on. Release 0.1 leaves such standings off
-- its boards too.
create function is_unranked(wanted text) returns boolean language sql stable as $$
  select player.ban_reason is not null or player.off_boards or player.deleted_at is not null
    or owner.ban_reason is not null
  from player left join player owner on owner.id = player.owner_id where player.id = wanted
$$;

create or replace function pass_ban_on() returns trigger language plpgsql as $$
begin
  -- A first standing cannot be seen before it commits. This lock conflicts with the one that its
  -- foreign key takes, so either it is seen here or it sees the ban.
  perform from player where id = new.id or owner_id = new.id order by id for update;
  perform copy_ban(id, is_unranked(id)) from player where id = new.id or owner_id = new.id;
  return null;
end $$;

create or replace function inherit_ban() returns trigger language plpgsql as $$
begin
  if is_unranked(new.player_id) then
    perform copy_ban(new.player_id, true);
  end if;
  return null;
end $$;

create trigger pass_off_boards_on after update of off_boards on player for each row
  when (old.off_boards <> new.off_boards) execute function pass_ban_on();
