import { request } from "../protocol/requests";
import type { CurrentSession } from "../protocol/values";
import { Store, useStore } from "./store";

/** How this browser got in, what it may do, and which ways in there are. */
export type Access = Pick<CurrentSession, "role" | "method" | "ban" | "banReason" | "logins">;

const NOBODY = { role: "player", method: null, ban: null, banReason: null } as const;

export const access = new Store<Access>({
  ...NOBODY,
  logins: { guests: true, passwords: true, sso: null },
});

export async function fetchSession(): Promise<CurrentSession> {
  const session = await request("GET /sessions/current", {});
  access.set(session);
  return session;
}

export function forgetAccess(): void {
  access.set({ ...access.get(), ...NOBODY });
}

export function useAccess(): Access {
  return useStore(access);
}

export function useIsStaff(): boolean {
  return ["moderator", "admin"].includes(useAccess().role);
}

/** False on a server that has only guests. */
export function useHasAccounts(): boolean {
  const { passwords, sso } = useAccess().logins;
  return passwords || sso !== null;
}
