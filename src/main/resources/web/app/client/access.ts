import type { CurrentSession } from "../protocol/values";
import { Store, useStore } from "./store";

/** How this browser got in, what it may do, and which ways in there are. */
export type Access = Pick<
  CurrentSession,
  "role" | "method" | "ban" | "banReason" | "bannedSession" | "logins"
>;

export const NO_ACCESS = {
  role: "player",
  method: null,
  ban: null,
  banReason: null,
  bannedSession: null,
} as const;

export const access = new Store<Access>({
  ...NO_ACCESS,
  logins: { guests: true, passwords: true, sso: null },
});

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
