import type { EventFrame, Frame } from "@app/protocol/frames";
import type {
  EndReason,
  Fleet,
  GameEvent,
  Next,
  Player,
  Seat,
  Ship,
  Shot,
} from "@app/protocol/values";
import type { Action } from "@app/state/actions";
import { type AppState, INITIAL_STATE, reduceApp } from "@app/state/app";
import type { Game } from "@app/state/games";

export const GAME = "k3Jd9aQ2xW";
export const NOW = 1_000_000;
export const ANCHOR: Player = { id: "1", name: "anchor", kind: "account" };
export const BOSUN: Player = { id: "2", name: "bosun", kind: "account" };
export const TERMS = { ruleset: "classic", rated: false, turnSeconds: 30 } as const;

/** Reads the form that commitments hash. */
export function fleet(text: string): Fleet {
  return text.split(",").map((ship) => {
    const [type, at, direction] = ship.split(":");
    return { type, at, direction } as Ship;
  });
}

/** The fleet of the protocol's test vector. */
export const FLEET = fleet(
  "carrier:A1:across,battleship:A2:across,cruiser:A10:across,submarine:E5:down,destroyer:J9:down",
);

export function shot(cell: string, result: Shot["result"] = "miss", ship?: string): Shot {
  return { cell, result, ship: ship ? fleet(ship)[0] : undefined };
}

export function fired(seat: Seat, ...shots: Shot[]): GameEvent {
  return { kind: "fired", at: 0, seat, turn: 1, shots };
}

export function ended(winner: Seat | null, reason: EndReason): GameEvent {
  const hidden: [null, null] = [null, null];
  return { kind: "ended", at: 0, winner, reason, fleets: hidden, salts: hidden, seeds: hidden };
}

type Snapshot = Extract<Frame, { type: "game.state" }>;

export function snapshot(change: Partial<Snapshot> = {}): Snapshot {
  const events = change.events ?? [
    { kind: "seated", at: 0, seat: 0, player: ANCHOR },
    { kind: "seated", at: 0, seat: 1, player: BOSUN },
  ];
  return {
    type: "game.state",
    ...TERMS,
    game: GAME,
    version: events.length,
    status: "placing",
    private: false,
    assisted: false,
    you: 0,
    seats: [
      { player: ANCHOR, ready: false, connected: true },
      { player: BOSUN, ready: false, connected: true },
    ],
    fleet: null,
    score: [0, 0],
    spectators: 0,
    events,
    next: null,
    remainingMs: 90_000,
    ...change,
  };
}

export function eventFrame(
  version: number,
  event: GameEvent,
  next: Next | null = null,
): EventFrame {
  return { type: "game.event", game: GAME, version, event, next, remainingMs: next && 30_000 };
}

export const HELLO: Action = { type: "hello", player: ANCHOR };

export function stateAfter(...actions: Action[]): AppState {
  return [HELLO, ...actions].reduce(
    (state, action) => reduceApp(state, action, NOW),
    INITIAL_STATE,
  );
}

export function gameAfter(...actions: Action[]): Game {
  const game = stateAfter(...actions).games[GAME];
  if (!game) throw new Error("the actions left no game");
  return game;
}
