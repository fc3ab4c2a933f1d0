import type { Commands } from "./generated";

export type CommandType = keyof Commands;
/** What the caller supplies. The socket client adds the type and the id. */
export type Fields<T extends CommandType> = Omit<Commands[T]["command"], "type" | "id">;
export type Reply<T extends CommandType> = Commands[T]["ok"];

/** The server takes a repeat of these as the same command, so they may be sent until answered. */
export const REPEATABLE: ReadonlySet<CommandType> = new Set([
  "lobby.join",
  "chat.join",
  "notices.join",
  "challenge.accept",
  "game.join",
  "game.watch",
  "game.place",
  "game.fire",
  "game.abort",
  "game.resign",
]);

/** These start a game, which must not come as a surprise long after the player asked for it. */
export const PERISHABLE: ReadonlySet<CommandType> = new Set(["challenge.accept", "game.join"]);
