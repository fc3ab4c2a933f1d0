import type { AnalysedShot, Shot } from "../protocol/values";
import { ALL_CELLS } from "../rules/cells";
import { shipTerm } from "../rules/words";
import { percent, sentences } from "../text/format";
import { t } from "../text/messages";

/**
 * A shot in words, with its odds once the analysis has loaded.
 *
 * @param index the shot's place in `analysed`
 */
export function commentary(
  name: string,
  { cell, ship, result }: Shot,
  analysed: readonly AnalysedShot[],
  index: number,
): string {
  const odds = analysed[index];
  const deed = result === "hit" ? "hit" : "miss";
  if (!odds) {
    return ship
      ? t("replay.shot.sunk", { name, cell, ship: shipTerm(ship.type) })
      : t(`replay.shot.${deed}`, { name, cell });
  }
  const chance = percent(odds.chance);
  const volley = analysed.filter(({ seat, turn }) => seat === odds.seat && turn === odds.turn);
  return sentences([
    ship
      ? t("replay.odds.sunk", { name, cell, chance, ship: shipTerm(ship.type) })
      : t(`replay.odds.${deed}`, { name, cell, chance }),
    verdict(odds, volley),
  ]);
}

/** It compares whole percentages, as the heat map beside it shows them. */
function verdict({ chance, heat }: AnalysedShot, volley: readonly AnalysedShot[]): string {
  const better = ALL_CELLS.map((cell, index) => ({ cell, chance: heat[index] ?? 0 }))
    .filter((other) => Math.round(100 * other.chance) > Math.round(100 * chance))
    .sort((a, b) => b.chance - a.chance);
  const passedOver = better.find(({ cell }) => !volley.some((shot) => shot.cell === cell));
  if (passedOver)
    return t("replay.better", { cell: passedOver.cell, chance: percent(passedOver.chance) });
  return t(better.length > 0 ? "replay.betterInSalvo" : "replay.noneBetter");
}
