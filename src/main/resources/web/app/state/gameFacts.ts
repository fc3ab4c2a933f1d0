/** Questions that several screens ask of a game. */
import {
  type Level,
  otherSeat,
  type Pair,
  type Player,
  SEATS,
  type Seat,
} from "../protocol/values";
import { cpuSeatsOf, endingOf, volleysOf } from "../rules/events";
import { nameText } from "../rules/words";
import type { Game, Games } from "./games";

const LONGEST_LIVE_TURN_SECONDS = 300;

export type Phase =
  | "table-open"
  | "table-closed"
  /** The viewer has a fleet to place. */
  | "placing"
  | "fleet-sent"
  /** Somebody else has a fleet to place, and no clock runs until both players are there. */
  | "held"
  | "awaiting-fleet"
  | "my-turn"
  | "shot-sent"
  /** For a spectator, every turn. */
  | "their-turn"
  /** A resignation or an abort is sent but not confirmed. */
  | "quit-sent"
  | "timed-out"
  | "ended";

export function opponentOf(game: Game): Player | null {
  return game.you === null ? null : game.seats[otherSeat(game.you)].player;
}

export function nameAt(game: Game, seat: Seat): string {
  return nameText(game.seats[seat].player);
}

export function cpuLevelOf(game: Game): Level | undefined {
  return cpuSeatsOf(game.events)[0]?.level;
}

export function isSlow(turnSeconds: number | null): boolean {
  return turnSeconds !== null && turnSeconds > LONGEST_LIVE_TURN_SECONDS;
}

/** Whether the placing clock waits, as it does at a private table until both players are there. */
export function isHeld(game: Game): boolean {
  return game.status === "placing" && game.turnSeconds !== null && game.deadline === null;
}

/** Whether the viewer plays against a running clock that is too quick to walk away from. */
export function isUrgent(game: Game): boolean {
  const underWay = game.status === "placing" || game.status === "playing";
  return underWay && game.you !== null && game.deadline !== null && !isSlow(game.turnSeconds);
}

/** Whether the viewer is in the one urgent game against a person that a player can have. */
export function isLive(game: Game): boolean {
  return isUrgent(game) && !cpuLevelOf(game);
}

export function mustPlace(game: Game): boolean {
  return game.you !== null && game.status === "placing" && !game.seats[game.you].ready;
}

export function mustFire(game: Game): boolean {
  return game.next !== null && game.next.seat === game.you;
}

/** A shot for an earlier turn has landed, even if its answer has not come yet. */
export function sentShotOf({ pending, next }: Game) {
  return pending
    .filter((move) => move.type === "game.fire")
    .find(({ turn }) => turn === next?.turn);
}

export function phaseOf(game: Game): Phase {
  const ending = endingOf(game.events);
  const sent = (type: string) => game.pending.some((move) => move.type === type);
  if (ending) {
    if (!game.seats[1].player) return "table-closed";
    return ending.reason === "timeout" || game.timedOut?.length ? "timed-out" : "ended";
  }
  if (game.status === "waiting") return "table-open";
  if (sent("game.resign") || sent("game.abort")) return "quit-sent";
  if (mustPlace(game)) return sent("game.place") ? "fleet-sent" : "placing";
  if (game.status === "placing") return isHeld(game) ? "held" : "awaiting-fleet";
  if (mustFire(game)) return sentShotOf(game) ? "shot-sent" : "my-turn";
  return "their-turn";
}

export function awaitsMe(game: Game): boolean {
  return ["placing", "my-turn"].includes(phaseOf(game));
}

export function hasFired(game: Game, seat: Seat | null): boolean {
  return seat !== null && volleysOf(game.events, seat).length > 0;
}

export function canAbort(game: Game): boolean {
  if (game.tournament) return false;
  return !!cpuLevelOf(game) || !SEATS.every((seat) => hasFired(game, seat));
}

/** The viewer's unfinished games, with those that wait for them first. */
export function myOpenGames(games: Games): Game[] {
  return Object.values(games)
    .filter((game) => game.you !== null && game.status !== "ended")
    .sort((a, b) => Number(awaitsMe(b)) - Number(awaitsMe(a)));
}

/** Each seat's wins in this run of rematches, this game included once it is over. */
export function runningScore(game: Game): Pair<number> {
  const winner = endingOf(game.events)?.winner;
  return [game.score[0] + Number(winner === 0), game.score[1] + Number(winner === 1)];
}
