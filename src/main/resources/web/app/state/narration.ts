/** A game in words, for the status line and so for screen readers. */

import { type Ended, type Fired, otherSeat, type Seat } from "../protocol/values";
import { endingOf, volleysOf } from "../rules/events";
import { shipTerm } from "../rules/words";
import { listText, sentences } from "../text/format";
import { t } from "../text/messages";
import { cpuLevelOf, nameAt } from "./gameFacts";
import type { Game } from "./games";

export function volleyText(game: Game, { seat, shots }: Fired): string {
  const mine = seat === game.you;
  const name = nameAt(game, seat);
  const ships = shots.flatMap((shot) => (shot.ship ? shipTerm(shot.ship.type) : []));
  if (ships.length > 0) {
    if (mine) return t("volley.youSank", { ships });
    return t(game.you === null ? "volley.sank" : "volley.sankYours", { name, ships });
  }
  const cells = listText(shots.map((shot) => shot.result !== "miss" && shot.cell));
  if (cells) return mine ? t("volley.youHit", { cells }) : t("volley.hit", { name, cells });
  const cell = shots.length === 1 && shots[0]?.cell;
  if (cell) return mine ? t("volley.youMissed", { cell }) : t("volley.missed", { name, cell });
  const count = shots.length;
  return mine ? t("volley.youMissedAll", { count }) : t("volley.missedAll", { name, count });
}

/** The last volley, after the viewer's own if the reply may have come too fast to read that. */
export function newsOf(game: Game): string {
  const volleys = volleysOf(game.events);
  const [previous, last] = [volleys.at(-2), volleys.at(-1)];
  if (!last) return "";
  const answered = previous?.seat === game.you && last.seat !== game.you;
  const worthKeeping = cpuLevelOf(game) || previous?.shots.some((shot) => shot.ship);
  const told = previous && answered && worthKeeping ? [previous, last] : [last];
  return sentences(told.map((volley) => volleyText(game, volley)));
}

/** @param marked how many cells the player has aimed at */
export function promptOf(game: Game, marked: number): string {
  const { next, you } = game;
  const ending = endingOf(game.events);
  if (ending) return outcomeText("status", game, ending);
  if (!next) {
    if (game.status !== "placing") return t("status.ceaseFire");
    return you === null
      ? t("status.placing")
      : t("status.opponentPlacing", { name: nameAt(game, otherSeat(you)) });
  }
  if (next.seat !== you) {
    const away = !game.seats[next.seat].connected && !cpuLevelOf(game);
    return t(away ? "status.away" : "status.aiming", { name: nameAt(game, next.seat) });
  }
  if (marked === next.shots) return t("status.loaded");
  if (next.shots > 1)
    return t(marked ? "status.markMore" : "status.mark", { count: next.shots - marked });
  return volleysOf(game.events).at(-1)?.seat === you ? t("status.fireAgain") : t("status.yourTurn");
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
