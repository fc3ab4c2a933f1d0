/** A game in words, for the status line and so for screen readers. */

import { type Ended, type Fired, otherSeat, type Seat } from "../protocol/values";
import { endingOf, volleysOf } from "../rules/events";
import { capitalise, plural } from "../rules/words";
import { cpuLevelOf, nameAt } from "./gameFacts";
import type { Game } from "./games";

export function volleyText(game: Game, { seat, shots }: Fired): string {
  const mine = seat === game.you;
  const sunk = shots.flatMap((shot) => shot.ship?.type ?? []).join(" and ");
  const hits = shots.filter((shot) => shot.result !== "miss").map((shot) => shot.cell);
  const name = nameAt(game, seat);
  if (sunk && mine) return `${capitalise(sunk)} sunk!`;
  if (sunk) return `${name} sank ${game.you === null ? "a" : "your"} ${sunk}!`;
  if (hits.length > 0) return `${mine ? "Hit at" : `${name} hit`} ${hits.join(", ")}!`;
  const where = shots.length === 1 ? `at ${shots[0]?.cell}` : `all ${shots.length} shots`;
  return `${mine ? "You" : name} missed ${where}.`;
}

/** The last volley, after the viewer's own if the reply may have come too fast to read that. */
export function newsOf(game: Game): string {
  const volleys = volleysOf(game.events);
  const [previous, last] = [volleys.at(-2), volleys.at(-1)];
  if (!last) return "";
  const answered = previous?.seat === game.you && last.seat !== game.you;
  const worthKeeping = cpuLevelOf(game) || previous?.shots.some((shot) => shot.ship);
  const told = previous && answered && worthKeeping ? [previous, last] : [last];
  return told.map((volley) => volleyText(game, volley)).join(" ");
}

/** @param marked how many cells the player has aimed at */
export function promptOf(game: Game, marked: number): string {
  const { next, you } = game;
  const ending = endingOf(game.events);
  if (ending) return `${outcomeText(game, ending)}.`;
  if (!next) {
    if (game.status !== "placing") return "Cease fire.";
    return you === null
      ? "The fleets are being placed."
      : `${nameAt(game, otherSeat(you))} is placing their fleet.`;
  }
  if (next.seat !== you) {
    const away = !game.seats[next.seat].connected && !cpuLevelOf(game);
    return `${nameAt(game, next.seat)} ${away ? "is to fire, but not connected" : "is aiming"}.`;
  }
  if (marked === next.shots) return "Fire when ready.";
  if (next.shots > 1)
    return `Your turn: mark ${plural(next.shots - marked, marked ? "more cell" : "cell")}.`;
  return volleysOf(game.events).at(-1)?.seat === you ? "Fire again." : "Your turn.";
}

export function outcomeText(game: Game, { winner }: Ended): string {
  if (winner === null) return "Game aborted";
  if (game.you === null) return `${nameAt(game, winner)} wins`;
  return winner === game.you ? "You win" : "You lose";
}

/** @param nameOf who sits in a seat, as the subject of a sentence */
export function reasonText(
  end: { winner: Seat | null; reason: string },
  nameOf: (seat: Seat) => string,
): string {
  if (end.winner === null) return "It ended without a result.";
  const reasons: Record<string, string> = {
    sunk: `${nameOf(end.winner)} sank the whole fleet.`,
    resigned: `${nameOf(otherSeat(end.winner))} resigned.`,
    timeout: `${nameOf(otherSeat(end.winner))} ran out of time.`,
  };
  return reasons[end.reason] ?? `${nameOf(end.winner)} won.`;
}
