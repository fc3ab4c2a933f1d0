import { readdirSync } from "node:fs";
import { Games } from "../lib/games.js";
import { PORT } from "../lib/peer.js";
import { rssKiB } from "../lib/proc.js";
import { observe } from "../lib/window.js";
import { launch } from "../wardroom/server.js";
import { openTable } from "../wardroom/table.js";

export const title = "Twenty minutes of 500 rated games at 1,000 moves a second, with reconnects";
export const maxMinutes = 30;

const MINUTES = 20;
const SAMPLE_EVERY_MINUTES = 4;

/** What a finished match leaves rows in, and what should stay as large as the crowd. */
const GROWING = ["game", "match_seat"];
const STEADY = ["held_seat", "presence", "node", "standing", "tally", "rank_change", "rank_band"];

async function bytesOf(server, tables) {
  const [{ bytes }] = await server.sql(
    "select sum(pg_total_relation_size(name::regclass)) as bytes from unnest($1::text[]) name",
    [tables],
  );
  return Number(bytes);
}

async function sample(server, games, cost) {
  const [{ count }] = await server.sql(
    "select count(*) from pg_stat_activity where application_name = 'wardroom'",
  );
  const [{ inPage }] = await server.sql(
    `select 100.0 * n_tup_hot_upd / n_tup_upd as "inPage" from pg_stat_user_tables where relname = 'game'`,
  );
  return {
    "matches finished": games.finished,
    "live heap MiB": server.liveHeapKiB() / 1024,
    "resident MiB": rssKiB(server.pid) / 1024,
    threads: readdirSync(`/proc/${server.pid}/task`).length,
    "open files": readdirSync(`/proc/${server.pid}/fd`).length,
    "database connections": Number(count),
    "bytes a match, with indexes":
      (await bytesOf(server, GROWING)) / (games.finished + games.all.length),
    "bytes a rematch, for its first week": (await bytesOf(server, ["rematch"])) / games.finished,
    "% of updates to games that stayed in their page": Number(inPage),
    "tables that only churn, KiB": (await bytesOf(server, STEADY)) / 1024,
    "moves a second": cost.movesPerS,
  };
}

/** A game that is between shots has one of its players come back on a new socket. */
async function reconnectOne(games) {
  const game = games.all[Math.floor(Math.random() * games.all.length)];
  if (game.busy || !game.playing) return;
  game.playing = false;
  clearTimeout(game.timer);
  const [player] = game.table.players;
  player.drop();
  await player.connect();
  game.playing = true;
  game.next();
}

export async function run() {
  const server = await launch(PORT);
  const games = new Games((onShot) => openTable([server], onShot, { rated: true }));
  await games.growTo(500);
  await games.stagger();
  await games.play({ thinkMs: 500 });
  const churn = setInterval(() => reconnectOne(games), 200);
  const columns = {};
  for (let minute = SAMPLE_EVERY_MINUTES; minute <= MINUTES; minute += SAMPLE_EVERY_MINUTES) {
    const cost = await observe([server], games, SAMPLE_EVERY_MINUTES * 60);
    columns[`minute ${minute}`] = await sample(server, games, cost);
    console.error(`minute ${minute}`, JSON.stringify(columns[`minute ${minute}`]));
  }
  clearInterval(churn);
  return { columns };
}
