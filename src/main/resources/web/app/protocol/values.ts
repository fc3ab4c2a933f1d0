/** The values of docs/protocol.md. Reasons and kinds are strings, since the server may add more. */

export type Cell = string;
export type Seat = 0 | 1;
export type Pair<T> = readonly [T, T];
export type Direction = "across" | "down";
export type RulesetId = "classic" | "compact" | "salvo" | "sea-battle";
export type ShipType = "carrier" | "battleship" | "cruiser" | "submarine" | "destroyer" | "boat";
export type GameStatus = "waiting" | "placing" | "playing" | "ended";

export interface Ship {
  type: ShipType;
  at: Cell;
  direction: Direction;
}

export type Fleet = readonly Ship[];

export interface Player {
  id: string;
  name: string;
  kind: string;
}

export interface Terms {
  ruleset: RulesetId;
  rated: boolean;
  turnSeconds: number | null;
}

export interface Shot {
  cell: Cell;
  result: "miss" | "hit" | "sunk";
  ship?: Ship | null;
  mode?: "hunting" | "targeting" | null;
}

export interface Next {
  seat: Seat;
  turn: number;
  shots: number;
}

export interface SeatState {
  player: Player | null;
  ready: boolean;
  connected: boolean;
}

export interface Seated {
  kind: "seated";
  seat: Seat;
  player: Player;
  level?: string;
  botVersion?: number;
  seedCommitment?: string;
}

export interface Fired {
  kind: "fired";
  seat: Seat;
  turn: number;
  shots: readonly Shot[];
}

export interface Ended {
  kind: "ended";
  winner: Seat | null;
  reason: string;
  fleets: readonly (Fleet | null)[];
  salts: readonly (string | null)[];
  seeds: readonly (string | null)[];
}

export type GameEvent =
  | Seated
  | { kind: "placed"; seat: Seat; commitment: string }
  | Fired
  | { kind: "hinted"; seat: Seat; hint: string }
  | Ended;

export interface LobbyPlayer extends Player {
  rating: number | null;
  provisional: boolean;
  playing: boolean;
  online?: boolean;
}

export interface LobbyTable extends Terms {
  game: string;
  host: Player;
  rating: number | null;
}

export interface LobbyGame extends Terms {
  game: string;
  players: readonly Player[];
}

export interface ChatMessage {
  id: string;
  game: string | null;
  channel: string;
  from: Player;
  text: string;
  at: number;
}

export const SEATS: Pair<Seat> = [0, 1];

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** A deleted player has no profile. Nobody else can take this name. */
export function isDeleted(player: Player): boolean {
  return player.name === "Anonymous";
}
