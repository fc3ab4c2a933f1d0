/** Every command of the socket: the fields it takes, and those of its `ok`. */
import type { Cell, ChatMessage, Fleet, Terms } from "./values";

type None = Record<never, never>;
type InGame = { game: string };
type InChannel = { game?: string };
type OfChallenge = { challenge: string };

interface Commands {
  ping: [None, None];
  "lobby.join": [None, None];
  "lobby.leave": [None, None];
  "challenge.create": [Terms & { to: string }, OfChallenge];
  "challenge.accept": [OfChallenge, InGame];
  "challenge.decline": [OfChallenge, None];
  "challenge.cancel": [OfChallenge, None];
  "queue.join": [Terms, None];
  "queue.leave": [None, None];
  "game.open": [Terms & { private: boolean; level?: string }, InGame];
  "game.join": [InGame, None];
  "game.addBot": [InGame & { level: string }, None];
  "game.watch": [InGame, None];
  "game.unwatch": [InGame, None];
  "game.place": [InGame & { ships: Fleet }, None];
  "game.fire": [InGame & { turn: number; cells: readonly Cell[] }, None];
  "game.hint": [InGame & { hint: "heatmap" | "peek" }, { heat?: number[]; fleet?: Fleet }];
  "game.abort": [InGame, None];
  "game.resign": [InGame, None];
  "game.rematch": [InGame, Partial<InGame>];
  "game.declineRematch": [InGame, None];
  "chat.join": [InChannel, { messages: ChatMessage[] }];
  "chat.leave": [InChannel, None];
  "chat.send": [InChannel & { text: string }, None];
}

export type CommandType = keyof Commands;
export type Fields<T extends CommandType> = Commands[T][0];
export type Reply<T extends CommandType> = Commands[T][1];

/** The server takes a repeat of these as the same command, so they may be sent until answered. */
export const REPEATABLE: ReadonlySet<CommandType> = new Set([
  "lobby.join",
  "chat.join",
  "challenge.accept",
  "game.join",
  "game.watch",
  "game.place",
  "game.fire",
  "game.abort",
  "game.resign",
]);
