import { Store } from "./store";

/**
 * Whether the player has asked to join the queue, and its page has yet to do so. Opening that page's
 * address asks too, as from a bookmark. A reload, Back and a link on another site do not.
 */
export const queueWish = new Store(location.pathname === "/queue" && openedByPlayer());

function openedByPlayer(): boolean {
  const afresh = performance
    .getEntriesByType("navigation")
    .some((entry) => "type" in entry && entry.type === "navigate");
  // A browser may load an address ahead of time while it is still being typed.
  const unseen = "prerendering" in document && document.prerendering === true;
  return (
    afresh && !unseen && (!document.referrer || document.referrer.startsWith(`${location.origin}/`))
  );
}
