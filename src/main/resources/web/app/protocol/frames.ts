/** What the server sends on the socket, apart from its answers to commands. */
import type { MatchSummary } from "./records";
import type {
  ChatMessage,
  Fleet,
  GameEvent,
  GameStatus,
  LobbyGame,
  LobbyPlayer,
  LobbyTable,
  Next,
  Pair,
  Player,
  Seat,
  SeatState,
  Terms,
} from "./values";

export interface GameSnapshot extends Terms {
  game: string;
  version: number;
  status: GameStatus;
  private: boolean;
  assisted: boolean;
  you: Seat | null;
  seats: Pair<SeatState>;
  fleet: Fleet | null;
  score: Pair<number>;
  spectators: number;
  events: readonly GameEvent[];
  next: Next | null;
}

export interface EventFrame {
  type: "game.event";
  game: string;
  version: number;
  event: GameEvent;
  next: Next | null;
  remainingMs: number | null;
}

export interface LobbyLists {
  online: number;
  players: readonly LobbyPlayer[];
  tables: readonly LobbyTable[];
  games: readonly LobbyGame[];
}

export interface ChallengeOffer extends Terms {
  challenge: string;
  from: Player;
  to: Player;
}

export interface QueueTicket extends Terms {
  others: number;
  level: string;
}

export type Frame =
  | { type: "hello" | "player.updated"; player: Player }
  | { type: "synced" }
  | ({ type: "lobby.state" } & LobbyLists)
  | ({
      type: "lobby.update";
      removed: Record<"players" | "tables" | "games", string[]>;
    } & LobbyLists)
  | ({ type: "challenge.offered" | "challenge.sent"; remainingMs: number } & ChallengeOffer)
  | { type: "challenge.closed"; challenge: string; reason: string }
  | ({ type: "queue.state"; waitedMs: number } & QueueTicket)
  | { type: "queue.left"; reason: string }
  | ({ type: "game.state"; remainingMs: number | null; setBack?: true } & GameSnapshot)
  | { type: "game.gone"; game: string; reason: string }
  | EventFrame
  | { type: "game.presence"; game: string; seat: Seat; connected: boolean }
  | { type: "game.clock"; game: string; remainingMs: number | null }
  | { type: "game.spectators"; game: string; count: number }
  | { type: "rematch.offered"; game: string; seat: Seat }
  | { type: "rematch.closed"; game: string; reason: string; nextGame?: string | null }
  | { type: "match.missed"; match: MatchSummary }
  | ({ type: "chat.message" } & ChatMessage);
