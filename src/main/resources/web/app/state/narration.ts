/** A game in words, for the status line and so for screen readers. */

import { type Ended, type Fired, otherSeat, type Seat, type Shot } from "../protocol/values";
import { volleysOf } from "../rules/events";
import { cellsOf } from "../rules/fleet";
import { RULESETS } from "../rules/rulesets";
import { shipTerms } from "../rules/words";
import { listText, sentences } from "../text/format";
import { t } from "../text/messages";
import { cpuLevelOf, nameAt } from "./gameFacts";
import type { Game } from "./games";

export function volleyText(game: Game, volley: Fired): string {
  return strikesText(game, volley.seat, volley.shots) || missText(game, volley);
}

/** The ships that these shots sank, and their hits on other ships. Empty if all of them missed. */
function strikesText(game: Game, seat: Seat, shots: readonly Shot[]): string {
  const mine = seat === game.you;
  const name = nameAt(game, seat);
  const wrecks = shots.flatMap((shot) => shot.ship ?? []);
  const wreckage = wrecks.flatMap((wreck) => cellsOf(RULESETS[game.ruleset], wreck));
  const ships = shipTerms(wrecks.map((wreck) => wreck.type));
  const cells = listText(
    shots.map(({ cell, result }) => result === "hit" && !wreckage.includes(cell) && cell),
  );
  return sentences([
    ships.length > 0 &&
      (mine
        ? t("volley.youSank", { ships })
        : t(game.you === null ? "volley.sank" : "volley.sankYours", { name, ships })),
    cells && (mine ? t("volley.youHit", { cells }) : t("volley.hit", { name, cells })),
  ]);
}

function missText(game: Game, { seat, shots }: Fired): string {
  const mine = seat === game.you;
  const name = nameAt(game, seat);
  const cell = shots.length === 1 && shots[0]?.cell;
  if (cell) return mine ? t("volley.youMissed", { cell }) : t("volley.missed", { name, cell });
  const count = shots.length;
  return mine ? t("volley.youMissedAll", { count }) : t("volley.missedAll", { name, count });
}

/**
 * The last volley, after what came too fast to read: the viewer's own, or, where a hit fires again,
 * the other player's hits before it.
 */
export function newsOf(game: Game): string {
  const volleys = volleysOf(game.events);
  const [previous, last] = [volleys.at(-2), volleys.at(-1)];
  if (!last) return "";
  if (last.seat === game.you) return volleyText(game, last);
  if (previous?.seat === last.seat) {
    const before = volleys.map((volley) => volley.seat).lastIndexOf(otherSeat(last.seat));
    const run = volleys.slice(before + 1).flatMap((volley) => volley.shots);
    const missed = last.shots.every((shot) => shot.result === "miss");
    return sentences([strikesText(game, last.seat, run), missed && missText(game, last)]);
  }
  const worthKeeping = cpuLevelOf(game) || previous?.shots.some((shot) => shot.ship);
  const told = previous?.seat === game.you && worthKeeping ? [previous, last] : [last];
  return sentences(told.map((volley) => volleyText(game, volley)));
}

/** Whose time ran out in a game that was aborted for that. Empty if nobody's did. */
export function timeOutText(game: Game): string {
  const [seat, both] = game.timedOut ?? [];
  if (seat === undefined) return "";
  if (both !== undefined) return t("result.late.both");
  const move = game.seats[seat].ready ? "fire" : "place";
  return seat === game.you
    ? t(`result.late.you.${move}`)
    : t(`result.late.named.${move}`, { name: nameAt(game, seat) });
}

/** @param place the status line has a sentence, and the result a heading */
export function outcomeText(place: "status" | "result", game: Game, { winner }: Ended): string {
  if (winner === null) return t(`${place}.outcome.aborted`);
  if (game.you === null) return t(`${place}.outcome.winner`, { name: nameAt(game, winner) });
  return t(winner === game.you ? `${place}.outcome.won` : `${place}.outcome.lost`);
}

/** @param you the seat whose player is addressed, and not named */
export function reasonText(
  end: { winner: Seat | null; reason: string },
  nameOf: (seat: Seat) => string,
  you: Seat | null = null,
): string {
  if (end.winner === null) return t("result.noResult");
  const reason =
    (["sunk", "resigned", "timeout"] as const).find((each) => each === end.reason) ?? "won";
  const subject = reason === "sunk" || reason === "won" ? end.winner : otherSeat(end.winner);
  return subject === you
    ? t(`result.you.${reason}`)
    : t(`result.named.${reason}`, { name: nameOf(subject) });
}
