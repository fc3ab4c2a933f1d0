-- Release 0.1 left the bots of a banned player on the leaderboards.
select copy_ban(bot.id, true) from player bot join player owner on owner.id = bot.owner_id
where owner.ban_reason is not null;
