/** Joins the socket to the state, the router and the page's life. */
import type { Frame } from "../protocol/frames";
import { asRefusal } from "../protocol/refusal";
import { SocketClient } from "../protocol/socket";
import { t } from "../text/messages";
import { access, fetchSession, forgetAccess } from "./access";
import { appState, dispatch } from "./appState";
import { react } from "./reactions";
import { announce } from "./toasts";
import { bearWitness } from "./witnesses";

export const SOCKET_URL = `${location.origin.replace("http", "ws")}/ws/v1`;

export const socket = new SocketClient({
  dial: () => new WebSocket(SOCKET_URL),
  hasSession: async () => (await fetchSession()).player !== null,
  onFrame: receive,
  onLink: (link) => dispatch({ type: "link.changed", link }),
  onSessionEnded: () => void explainEnding(),
});

async function explainEnding(): Promise<void> {
  forgetAccess();
  dispatch({ type: "session.known", player: null });
  // Only this tells a ban's reason, which then has a banner of its own.
  const { banReason, logins } = await fetchSession().catch(access.get);
  if (banReason) return;
  announce(t(logins.guests ? "toast.sessionEndedOrGuest" : "toast.sessionEnded"));
}

addEventListener("online", () => socket.probe());
document.addEventListener("visibilitychange", () => document.hidden || socket.probe());

function receive(frame: Frame): void {
  const before = appState.get();
  dispatch(frame);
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
