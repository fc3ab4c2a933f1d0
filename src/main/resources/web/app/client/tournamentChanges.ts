import { Store } from "./store";

/** The latest `tournament.changed` frame. A page shows one tournament at a time. */
export const tournamentChanges = new Store<{ tournament: string; revision: number } | null>(null);
