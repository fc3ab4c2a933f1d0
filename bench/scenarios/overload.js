import { Games, until } from "../lib/games.js";
import { PORT } from "../lib/peer.js";
import { observe, wait } from "../lib/window.js";
import { Player, refusals } from "../wardroom/player.js";
import { launch } from "../wardroom/server.js";
import { openTable } from "../wardroom/table.js";

export const title =
  "A node with a 160 MB heap, asked for twice the sockets and many times the games";

const GREEDY_GAMES = 20;

/** Opens as many games as a player may, and counts the answers. Without a level they are tables. */
function grab(player, level, counts) {
  player.refused = (error) => {
    if (error.code !== "try-again") throw new Error(`refused: ${error.message}`);
    counts.refused++;
  };
  player.onFrame = (frame) => {
    if (frame.type === "ok") counts.opened++;
  };
  for (let id = 0; id < GREEDY_GAMES; id++) player.send({ type: "game.open", id, level });
}

export async function run() {
  const server = await launch(PORT, { heap: "160m" });
  const limit = await server.metric("wardroom_sockets_limit");
  const games = new Games((onShot) => openTable([server], onShot));
  await games.growTo(200);
  const crowd = await Promise.all(Array.from({ length: 2 * limit }, () => Player.guest(PORT)));
  await games.play({ thinkMs: 1000 });

  games.latencyUs.reset();
  const answers = await Promise.all(crowd.map((player) => player.dial()));
  const admitted = crowd.filter((_, index) => answers[index] === null);
  const counts = { opened: 0, refused: 0 };
  // The admiral's games cost the most to start, and tables fill the memory fastest.
  for (const [index, player] of admitted.entries()) {
    grab(player, index % 2 === 0 ? "admiral" : undefined, counts);
  }
  const asked = admitted.length * GREEDY_GAMES;
  await until(() => counts.opened + counts.refused === asked, "an answer to every command");
  const during = { p50: games.latencyUs.percentile(50), p99: games.latencyUs.percentile(99) };

  for (const player of admitted) player.drop();
  const left = performance.now();
  await until(async () => (await server.metric("wardroom_sockets ")) < limit, "room for a socket");
  await games.growTo(201);
  const recovery = (performance.now() - left) / 1000;
  await wait(5);
  const after = await observe([server], games, 5);
  await games.pause();
  const count = (code) => answers.filter((answer) => answer?.code === code).length;
  return {
    "the node's limit of sockets": limit,
    "sockets let in, beside the 400 at play": admitted.length,
    "sockets told to try again": count("try-again"),
    "sockets that failed otherwise": crowd.length - admitted.length - count("try-again"),
    "games opened": counts.opened,
    "games told to try again": counts.refused,
    "games under way, meanwhile: p50 ms": during.p50 / 1000,
    "games under way, meanwhile: p99 ms": during.p99 / 1000,
    "their commands told to try again": refusals.commands,
    "seconds from the crowd's leaving to a new game": recovery,
    "afterwards: p99 ms": after.p99Ms,
  };
}
