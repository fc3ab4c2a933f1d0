import { useEffect, useReducer, useRef } from "react";
import { draftOf, keepDraft } from "../client/drafts";
import { randomFleet } from "../rules/fleet";
import { RULESETS } from "../rules/rulesets";
import { play } from "../sound/sounds";
import type { Game } from "../state/games";
import { type Placing, reducePlacing, startPlacing } from "../state/placing";

/** A random fleet to begin with, so that a newcomer needs one click, or the draft from before a reload. */
function begin(game: Game): Placing {
  const rules = RULESETS[game.ruleset];
  return startPlacing(rules, draftOf(game).berths ?? randomFleet(rules));
}

export function usePlacing(game: Game) {
  const [state, dispatch] = useReducer(reducePlacing, game, begin);
  const { berths } = state;
  const first = useRef(berths);

  useEffect(() => {
    keepDraft({ game: game.game, you: game.you }, { berths });
    if (berths !== first.current) play("place");
  }, [game.game, game.you, berths]);

  return [state, dispatch] as const;
}
