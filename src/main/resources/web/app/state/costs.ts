/** What a hint, or giving up, would do to a player's record. False where there is nothing to say. */
import { t } from "../text/messages";
import { cpuLevelOf, hasFired } from "./gameFacts";
import type { Game } from "./games";

/** A shot that is still on its way will land before anything that is sent after it. */
function hasCommitted(game: Game): boolean {
  return hasFired(game, game.you) || game.pending.some((move) => move.type === "game.fire");
}

/** Whether the first hint came after a shot, which made the game a loss. */
function isForfeited(game: Game): boolean {
  const hint = game.events.findIndex((event) => event.kind === "hinted");
  return hint >= 0 && hasFired({ ...game, events: game.events.slice(0, hint) }, game.you);
}

export function hintCost(game: Game): string | false {
  if (game.practice || game.assisted) return false;
  return t(hasCommitted(game) ? "game.cost.hintLoss" : "game.cost.hint");
}

export function abortCost(game: Game): string | false {
  if (!cpuLevelOf(game) || !hasCommitted(game)) return false;
  if (game.practice) return t("game.cost.noResult");
  if (!game.assisted) return t("game.cost.cpuLoss");
  return t(isForfeited(game) ? "game.cost.alreadyLost" : "game.cost.noResult");
}
