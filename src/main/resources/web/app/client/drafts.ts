/** What a player has arranged or aimed but not sent, kept for each game across reloads. */
import type { Cell } from "../protocol/values";
import type { Berth } from "../rules/fleet";
import type { Game } from "../state/games";
import { load, save } from "./storage";

export interface Draft {
  berths?: readonly (Berth | null)[];
  aim?: { turn: number; cells: readonly Cell[] };
}

/** Twice the number of unfinished games that a player can have. The oldest draft goes first. */
const KEPT_DRAFTS = 40;

type Seated = Pick<Game, "game" | "you">;

/** By seat too, so that an opponent who logs in at this browser is not shown the fleet. */
function keyOf({ game, you }: Seated): string {
  return `${game} ${you}`;
}

function recall(): Record<string, Draft> {
  return load("drafts", {});
}

export function draftOf(game: Seated): Draft {
  return recall()[keyOf(game)] ?? {};
}

/** Replaces the game's draft. Null forgets it. */
export function keepDraft(game: Seated, draft: Draft | null): void {
  const drafts = Object.entries(recall()).filter(([key]) => key !== keyOf(game));
  if (draft) drafts.push([keyOf(game), draft]);
  save("drafts", Object.fromEntries(drafts.slice(-KEPT_DRAFTS)));
}
