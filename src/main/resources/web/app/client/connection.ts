/** Joins the socket to the state, the router and the page's life. */

import { asExpected, expectation } from "../protocol/expectation";
import type { Frame } from "../protocol/frames";
import { asRefusal } from "../protocol/refusal";
import { SocketClient } from "../protocol/socket";
import { hearOfSite } from "../site/siteFrames";
import { access } from "./access";
import { appState, dispatch } from "./appState";
import { react } from "./reactions";
import { bearWitness } from "./witnesses";

export const SOCKET_URL = `${location.origin.replace("http", "ws")}/ws/v1`;

export const socket = new SocketClient({
  dial: () => new WebSocket(asExpected(SOCKET_URL)),
  checkSession: () => expectation.doubt(),
  onFrame: receive,
  onLink: (link) => dispatch({ type: "link.changed", link }),
});

addEventListener("online", () => socket.probe());
document.addEventListener("visibilitychange", () => document.hidden || socket.probe());

function receive(frame: Frame): void {
  const before = appState.get();
  if (frame.type === "hello" || frame.type === "player.updated") {
    const { player, role } = frame;
    const me = before.session.player;
    if (player.kind !== me?.kind || role !== access.get().role) expectation.doubt();
    // A node of release 0.1 admits a socket without checking whom it expects.
    if (player.id !== me?.id) {
      socket.stop();
      expectation.doubt();
      return;
    }
  }
  dispatch(frame);
  hearOfSite(frame);
  if (frame.type === "game.state" || frame.type === "game.event") {
    const game = appState.get().games[frame.game];
    if (game) bearWitness(game, game.setBacks > (before.games[frame.game]?.setBacks ?? 0));
  }
  refreshStaleGames();
  react(frame, before);
}

const refreshing = new Set<string>();

/** Asks again for each game that had a gap, or that a new connection did not bring back. */
function refreshStaleGames(): void {
  const { games, session } = appState.get();
  if (session.link !== "online") return;
  for (const { game, stale } of Object.values(games)) {
    if (!stale || refreshing.has(game)) continue;
    refreshing.add(game);
    socket
      .request("game.watch", { game })
      .catch((error) => {
        if (asRefusal(error).code === "unknown-game")
          receive({ type: "game.gone", game, reason: "set-back" });
        else dispatch({ type: "game.forgotten", game });
      })
      .finally(() => refreshing.delete(game));
  }
}
