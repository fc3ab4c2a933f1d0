/**
 * Learns of renames and deletions among the players whom this tab shows. The socket follows them.
 * Without one, or beyond its limit, the tab asks from time to time.
 */
import { useEffect, useMemo } from "react";
import { http } from "../protocol/http";
import type { Result } from "../protocol/requests";
import { isDeleted } from "../protocol/values";
import { playersIn, withCurrent } from "../state/players";
import { appState, dispatch, useApp } from "./appState";
import { socket } from "./connection";
import { onWaking } from "./otherTabs";

/** The server's limit, for a socket and for a request. */
const MAX_IDS = 300;
const GATHER_MS = 250;
/** A busy chat brings new names all the time, and each reader would send a command for each. */
const PAUSE_MS = 2000;
const POLL_MS = 10_000;

/** What components show from outside the shared state. */
const held = new Set<{ value: unknown }>();
let following = { epoch: 0, ids: new Set<string>() };
let followDue = false;

/** The value with its players as they are now, for as long as the component shows it. */
export function useCurrent<T>(value: T): T {
  const players = useApp((state) => state.players);
  useEffect(() => {
    const entry = { value };
    held.add(entry);
    followSoon();
    return () => void held.delete(entry);
  }, [value]);
  return useMemo(() => withCurrent(value, players), [value, players]);
}

/** The lobby and the tab's own player are left out, because they have updates of their own. */
function shownIds(): string[] {
  const { lobby, session, ...state } = appState.get();
  const ids = playersIn([state, ...held])
    .filter((player) => !isDeleted(player) && player.id !== session.player?.id)
    .map((player) => player.id);
  return [...new Set(ids)];
}

function followedIds(): ReadonlySet<string> {
  const { link, epoch } = appState.get().session;
  return link === "online" && epoch === following.epoch ? following.ids : new Set();
}

function followSoon(delay = GATHER_MS): void {
  if (followDue) return;
  followDue = true;
  setTimeout(async () => {
    const pause = await follow().catch(() => POLL_MS);
    followDue = false;
    // More players may have appeared while the command was under way.
    if (pause > 0) followSoon(pause);
  }, delay);
}

/** Resolves to how long the next command must wait, or to 0 if there was nothing to send. */
async function follow(): Promise<number> {
  const { link, epoch } = appState.get().session;
  if (link !== "online") return 0;
  const followed = followedIds();
  const wanted = shownIds().slice(0, MAX_IDS);
  const added = wanted.filter((id) => !followed.has(id));
  if (added.length === 0) return 0;
  const add = followed.size > 0 && followed.size + added.length <= MAX_IDS;
  await socket.request("players.follow", { players: add ? added : wanted, add });
  following = { epoch, ids: new Set(add ? [...followed, ...added] : wanted) };
  return PAUSE_MS;
}

async function poll(): Promise<void> {
  const { link, player } = appState.get().session;
  // A socket that is coming back will ask by itself.
  if (document.hidden || link === "connecting" || link === "lost") return;
  const shown = shownIds();
  const own = player ? [player.id] : [];
  dispatch({ type: "players.kept", ids: new Set([...own, ...shown, ...followedIds()]) });
  const rest = shown.filter((id) => !followedIds().has(id));
  for (let start = 0; start < rest.length; start += MAX_IDS) {
    // A comma needs no escape, and with one the longest list would not fit in a URL.
    const url = `/names?ids=${rest.slice(start, start + MAX_IDS).join(",")}`;
    const { items } = await http<Result<"GET /names">>("GET", url);
    dispatch({ type: "players.state", players: items.filter(({ id }) => !followedIds().has(id)) });
  }
}

export function followNames(): void {
  // After a failure the old names stay until the next time.
  const pollQuietly = () => void poll().catch(() => {});
  appState.subscribe(followSoon);
  setInterval(pollQuietly, POLL_MS);
  onWaking(pollQuietly);
}
