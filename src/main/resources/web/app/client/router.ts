import { embedded } from "./embedded";
import { Store, useStore } from "./store";

export const currentAddress = () => location.pathname + location.search;
export const address = new Store(currentAddress());
addEventListener("popstate", () => address.set(currentAddress()));

export function navigate(to: string, { replace = false } = {}): void {
  if (to === currentAddress()) return;
  // A frame on another site stays on the page that the host allowed there.
  if (embedded && to.split("?")[0] !== location.pathname) return;
  history[replace ? "replaceState" : "pushState"](null, "", to);
  address.set(currentAddress());
}

/**
 * For work that ends in a change of page. Call it before the work starts: the function that it
 * returns says whether the player is still on that page, and so still expects the change.
 */
export function rememberPage(): () => boolean {
  const page = location.pathname;
  return () => location.pathname === page;
}

export function usePath(): string {
  return useStore(address).split("?")[0] ?? "/";
}

export function useQuery(): URLSearchParams {
  return new URL(useStore(address), location.origin).searchParams;
}

/** Changes some of the address's parameters and keeps the rest. */
export function setQuery(change: Record<string, string>, options?: { replace: boolean }): void {
  const query = new URLSearchParams(location.search);
  for (const [name, value] of Object.entries(change)) query.set(name, value);
  navigate(`${location.pathname}?${query}`, options);
}
