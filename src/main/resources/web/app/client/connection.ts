/** Joins the socket to the state, the router and the page's life. */
import type { Frame } from "../protocol/frames";
import { http } from "../protocol/http";
import { SocketClient } from "../protocol/socket";
import type { Player } from "../protocol/values";
import { appState, dispatch } from "./appState";
import { react } from "./reactions";
import { announce } from "./toasts";
import { bearWitness } from "./witnesses";

export async function fetchPlayer(): Promise<Player | null> {
  return (await http<{ player: Player | null }>("GET", "/sessions/current")).player;
}

export const socket = new SocketClient({
  dial: () => new WebSocket(`${location.origin.replace("http", "ws")}/ws/v1`),
  hasSession: async () => (await fetchPlayer()) !== null,
  onFrame: receive,
  onLink: (link) => dispatch({ type: "link.changed", link }),
  onSessionEnded() {
    dispatch({ type: "session.known", player: null });
    announce("Your session has ended. Log in, or play on as a guest.");
  },
});

addEventListener("online", () => socket.probe());
document.addEventListener("visibilitychange", () => document.hidden || socket.probe());

function receive(frame: Frame): void {
  const before = appState.get();
  dispatch(frame);
  if (frame.type === "game.state" || frame.type === "game.event") {
    const game = appState.get().games[frame.game];
    if (game) bearWitness(game);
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
      .catch(() => dispatch({ type: "game.forgotten", game }))
      .finally(() => refreshing.delete(game));
  }
}
