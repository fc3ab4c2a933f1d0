import { NOTHING_SEEN, observe, rewind, type Witness } from "../rules/witness";
import type { Game } from "../state/games";
import { load, save } from "./storage";

const KEPT_GAMES = 40;

/** Stands in for storage where the browser refuses it. */
let inMemory: { games: [string, Witness][] } = { games: [] };

function recall(): Map<string, Witness> {
  return new Map(load("witnesses", inMemory).games);
}

export function witnessOf(game: string): Witness {
  return recall().get(game) ?? NOTHING_SEEN;
}

/** Keeps what the server has said of a game, across reloads, to hold it to that at the end. */
export function bearWitness(game: Game, setBack: boolean): void {
  if (!setBack && (game.status === "waiting" || game.status === "ended")) return;
  const witnesses = recall();
  const seen = witnesses.get(game.game) ?? NOTHING_SEEN;
  const witness = observe(setBack ? rewind(seen, game.events) : seen, game);
  witnesses.delete(game.game);
  witnesses.set(game.game, witness);
  inMemory = { games: [...witnesses].slice(-KEPT_GAMES) };
  save("witnesses", inMemory);
}
