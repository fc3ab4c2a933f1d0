import { http } from "../protocol/http";
import type { Player } from "../protocol/values";
import { appState, dispatch } from "./appState";
import { fetchPlayer, socket } from "./connection";

const RETRY_MS = 2000;

type Entry = { player: Player };

function become(player: Player | null): void {
  // A guest who registers keeps their id, and with it their socket.
  if (player?.id !== appState.get().session.player?.id) socket.stop();
  dispatch({ type: "session.known", player });
  if (player) socket.start();
}

/** Finds out who this browser is, for as long as that takes. */
export async function resumeSession(): Promise<void> {
  try {
    const player = await fetchPlayer();
    if (!appState.get().session.known) become(player);
  } catch {
    setTimeout(resumeSession, RETRY_MS);
  }
}

let entering: Promise<void> | null = null;

/** Makes a visitor a guest. Nobody becomes one until they do something that needs a player. */
export function ensurePlayer(): Promise<void> {
  if (appState.get().session.player) return Promise.resolve();
  entering ??= enter().finally(() => {
    entering = null;
  });
  return entering;
}

async function enter(): Promise<void> {
  // Another tab may have logged in meanwhile, and a new guest would replace its cookie.
  become((await fetchPlayer()) ?? (await http<Entry>("POST", "/guests")).player);
}

export async function logIn(name: string, password: string): Promise<void> {
  become((await http<Entry>("POST", "/sessions", { name, password })).player);
}

export async function register(name: string, password: string): Promise<void> {
  become((await http<Entry>("POST", "/accounts", { name, password })).player);
}

export async function logOut(): Promise<void> {
  socket.stop();
  try {
    await http("DELETE", "/sessions/current");
  } catch (error) {
    socket.start();
    throw error;
  }
  become(null);
}
