import type { LobbyLists } from "../protocol/frames";
import type { Action } from "./actions";

/** Null until the first `lobby.state`. */
export type Lobby = LobbyLists | null;

export function reduceLobby(lobby: Lobby, action: Action): Lobby {
  if (action.type === "lobby.state") {
    const { online, players, tables, games } = action;
    return { online, players, tables, games };
  }
  if (action.type !== "lobby.update" || !lobby) return lobby;
  const { removed } = action;
  return {
    online: action.online,
    players: patch(lobby.players, action.players, removed.players, (player) => player.id),
    tables: patch(lobby.tables, action.tables, removed.tables, (table) => table.game),
    games: patch(lobby.games, action.games, removed.games, (game) => game.game),
  };
}

/** A replaced entry keeps its place, so that rows do not jump from under a finger. */
function patch<T>(
  list: readonly T[],
  changed: readonly T[],
  removed: readonly string[],
  keyOf: (entry: T) => string,
): T[] {
  const entries = new Map([...list, ...changed].map((entry) => [keyOf(entry), entry]));
  for (const key of removed) entries.delete(key);
  return [...entries.values()];
}
