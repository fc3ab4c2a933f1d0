import { useEffect, useReducer, useRef } from "react";
import { load, save } from "../client/storage";
import { type Berth, randomFleet } from "../rules/fleet";
import { RULESETS } from "../rules/rulesets";
import { play } from "../sound/sounds";
import type { Game } from "../state/games";
import { type Placing, reducePlacing, startPlacing } from "../state/placing";

/** A random fleet to begin with, so that a newcomer needs one click, or the draft from before a reload. */
function begin({ game, ruleset }: Game): Placing {
  const draft = load<{ game?: string; berths?: (Berth | null)[] }>("draft", {});
  const rules = RULESETS[ruleset];
  return startPlacing(rules, (draft.game === game && draft.berths) || randomFleet(rules));
}

export function usePlacing(game: Game) {
  const [state, dispatch] = useReducer(reducePlacing, game, begin);
  const { berths } = state;
  const first = useRef(berths);

  useEffect(() => {
    save("draft", { game: game.game, berths });
    if (berths !== first.current) play("place");
  }, [game.game, berths]);

  return [state, dispatch] as const;
}
