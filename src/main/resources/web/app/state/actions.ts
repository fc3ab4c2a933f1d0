import type { Frame } from "../protocol/frames";
import type { Link } from "../protocol/socket";
import type { ChatMessage, Player } from "../protocol/values";
import type { Move } from "./games";

/** Everything that changes the shared state: the server's frames, and what happens here. */
export type Action =
  | Frame
  | { type: "session.known"; player: Player | null }
  | { type: "players.kept"; ids: ReadonlySet<string> }
  | { type: "link.changed"; link: Link }
  | { type: "move.sent" | "move.answered"; game: string; move: Move }
  | { type: "game.forgotten"; game: string }
  | { type: "chat.joining"; game: string | null; group?: string }
  | { type: "chat.history"; game: string | null; group?: string; messages: readonly ChatMessage[] }
  | { type: "chat.blocked"; player: Player };

/** Turns a frame's length of time into a moment on this device's clock. */
export function deadlineFrom(remainingMs: number | null, now: number): number | null {
  return remainingMs === null ? null : now + remainingMs;
}
