import type { Challenge } from "./inbox";

/**
 * Those that need an answer come first, and among them whichever expires first. A game has room
 * for only one.
 */
export function byUrgency(challenges: readonly Challenge[], inGame: boolean): Challenge[] {
  const sorted = [...challenges].sort(
    (a, b) => Number(b.incoming) - Number(a.incoming) || a.expiresAt - b.expiresAt,
  );
  return inGame ? sorted.filter((each) => each.incoming).slice(0, 1) : sorted;
}
