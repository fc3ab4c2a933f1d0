import { Store } from "./store";

/** How this tab's login has changed since the page loaded. */
export const loginChanges = new Store({
  /** How often the player has changed. What was fetched for the one before is out of date. */
  players: 0,
  /** How often a player was taken from under the open screen, which must then start afresh. */
  takeovers: 0,
  /** Whether the present login was made in this tab. */
  madeHere: false,
});
