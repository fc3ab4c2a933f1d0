import { useState } from "react";
import { socket } from "../client/connection";
import type { Fleet } from "../protocol/values";
import { shotsBy } from "../rules/events";
import type { Game } from "../state/games";

export interface Hints {
  heat?: readonly number[];
  fleet?: Fleet;
  toggleHeat(): Promise<void>;
  togglePeek(): Promise<void>;
}

export function useHints({ game, events, you, status }: Game): Hints {
  const [map, setMap] = useState<{ afterShots: number; heat?: readonly number[] }>();
  const [fleet, setFleet] = useState<Fleet>();
  const afterShots = you === null ? 0 : shotsBy(events, you).length;
  // A heat map holds only until the next shot.
  const heat = status === "playing" && map?.afterShots === afterShots ? map.heat : undefined;
  const ask = (hint: "heatmap" | "peek") => socket.request("game.hint", { game, hint });
  return {
    heat,
    fleet,
    toggleHeat: async () =>
      setMap(heat ? undefined : { afterShots, heat: (await ask("heatmap")).heat }),
    togglePeek: async () => setFleet(fleet ? undefined : (await ask("peek")).fleet),
  };
}
