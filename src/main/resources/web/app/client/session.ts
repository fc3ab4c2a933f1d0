import { path } from "../protocol/http";
import { fromServer, Refusal } from "../protocol/refusal";
import { request } from "../protocol/requests";
import type { Player } from "../protocol/values";
import { t } from "../text/messages";
import { fetchSession, forgetAccess } from "./access";
import { appState, dispatch } from "./appState";
import { socket } from "./connection";
import { currentAddress, navigate } from "./router";

const RETRY_MS = 2000;

function become(player: Player | null): void {
  // A guest who registers keeps their id, and with it their socket.
  if (player?.id !== appState.get().session.player?.id) socket.stop();
  dispatch({ type: "session.known", player });
  if (player) socket.start();
}

/** Finds out who this browser is, for as long as that takes. */
export async function resumeSession(): Promise<void> {
  try {
    const { player } = await fetchSession();
    if (!appState.get().session.known) become(player);
  } catch {
    setTimeout(resumeSession, RETRY_MS);
  }
}

let entering: Promise<void> | null = null;

/**
 * Makes a visitor a guest. Nobody becomes one until they do something that needs a player. Where
 * there are no guests, it leads to the login page and rejects.
 *
 * @param replace for a page that asks by itself, which Back would otherwise bounce off
 */
export function ensurePlayer({ replace = false } = {}): Promise<void> {
  if (appState.get().session.player) return Promise.resolve();
  entering ??= enter(replace).finally(() => {
    entering = null;
  });
  return entering;
}

async function enter(replace: boolean): Promise<void> {
  // Another tab may have logged in meanwhile, and a new guest would replace its cookie.
  const { player, ban, banReason, logins } = await fetchSession();
  if (player) return become(player);
  if (banReason) throw fromServer(ban ?? { code: "banned" }, banReason);
  if (logins.guests) return void (await enterBy(() => request("POST /guests", {})));
  navigate(path`/login?next=${currentAddress()}`, { replace });
  throw new Refusal("login-disabled", t("failure.noGuests"));
}

/** Every login goes through here. `login` sends the request that sets the cookie. */
export async function enterBy<T extends { player: Player }>(login: () => Promise<T>): Promise<T> {
  const grant = await login();
  // The role and the method come only with the session. The login stands even if that is lost.
  await fetchSession().catch(forgetAccess);
  become(grant.player);
  return grant;
}

export async function logIn(name: string, password: string): Promise<void> {
  await enterBy(() => request("POST /sessions", { body: { name, password } }));
}

export async function register(name: string, password: string): Promise<void> {
  await enterBy(() => request("POST /accounts", { body: { name, password } }));
}

/** The socket goes first, so that its closing is not taken for a session that ended elsewhere. */
async function leaveBy(leave: () => Promise<unknown>): Promise<void> {
  socket.stop();
  try {
    await leave();
  } catch (error) {
    socket.start();
    throw error;
  }
  forgetAccess();
  become(null);
}

export async function logOut(): Promise<void> {
  // Read afresh, since it carries a token that the provider replaces from time to time.
  const { logoutUrl } = await fetchSession();
  await leaveBy(() => request("DELETE /sessions/current", {}));
  if (logoutUrl) location.assign(logoutUrl);
  else navigate("/");
}

/**
 * Resolves to the provider's logout page, if it has one. Without a visit there, one more click on
 * its button would make a new account.
 */
export async function deleteAccount(password: string): Promise<string | null> {
  const { logoutUrl } = await fetchSession();
  await leaveBy(() => request("POST /me/deletion", { body: { password } }));
  return logoutUrl;
}
