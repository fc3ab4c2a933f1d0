import { sentences } from "../text/format";
import { t } from "../text/messages";
import type { Action } from "./actions";

/** Why each game that the server no longer has is gone, so that its page can say so. */
export type GoneGames = Readonly<Record<string, string>>;

export function reduceGoneGames(gone: GoneGames, action: Action): GoneGames {
  if (action.type === "game.gone") return { ...gone, [action.game]: action.reason };
  if (action.type === "game.state" && Object.hasOwn(gone, action.game)) {
    return Object.fromEntries(Object.entries(gone).filter(([id]) => id !== action.game));
  }
  return gone;
}

export function goneText(reason: string): string {
  const cause = reason === "unreadable" ? t("game.gone.unreadable") : t("game.gone.lost");
  return sentences([cause, t("game.gone.consequence")]);
}
