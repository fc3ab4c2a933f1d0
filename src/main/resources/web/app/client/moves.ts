import type { Game, Move } from "../state/games";
import { type Situation, situationOf } from "../state/situation";
import { dispatch, useApp } from "./appState";
import { socket } from "./connection";

/** An answer takes milliseconds, so after this long the link is in doubt. */
const DOUBT_AFTER_MS = 2000;

/** Sends a move, which the game's situation shows as pending until it is answered. */
export async function sendMove(game: string, move: Move): Promise<void> {
  const { type, ...fields } = move;
  const doubt = setTimeout(() => socket.probe(), DOUBT_AFTER_MS);
  dispatch({ type: "move.sent", game, move });
  try {
    await socket.request(type, { ...fields, game });
  } finally {
    clearTimeout(doubt);
    dispatch({ type: "move.answered", game, move });
  }
}

/** @param marked how many cells the player has aimed at */
export function useSituation(game: Game, marked = 0): Situation {
  const link = useApp((state) => state.session.link);
  return situationOf(game, link, marked);
}
