import { type ChatMessage, isDeleted } from "../protocol/values";
import type { Action } from "./actions";

/**
 * `live` marks a message that came as it was written, and not with the history. `stale` marks one
 * from before the chat was joined again, which may have been removed meanwhile.
 */
export type ChatLine = ChatMessage & { live?: boolean; stale?: boolean };

/** Messages by channel, oldest first. */
export type Chats = Readonly<Record<string, readonly ChatLine[]>>;

const KEPT_MESSAGES = 200;

type Place = { game?: string | null; group?: string };

export function channelOf({ game, group }: Place): string {
  if (group) return `group:${group}`;
  return game ? `game:${game}` : "lobby";
}

export function reduceChats(chats: Chats, action: Action): Chats {
  switch (action.type) {
    case "chat.joining":
      return change(chats, action, (lines) =>
        lines.map((line) => ({ ...line, live: false, stale: true })),
      );
    case "chat.history": {
      const fresh = change(chats, action, (lines) => lines.filter((line) => !line.stale));
      return merge(fresh, channelOf(action), action.messages);
    }
    case "chat.removed": {
      const { player, message, at } = action;
      const removed = (line: ChatLine) =>
        message === null ? line.from.id === player && line.at <= at : line.id === message;
      // Whichever line is now the last must not be announced as new.
      return change(chats, action, (lines) =>
        lines.filter((line) => !removed(line)).map((line) => ({ ...line, live: false })),
      );
    }
    case "chat.message":
      return merge(chats, channelOf(action), [{ ...action, live: true }]);
    case "game.forgotten":
      return { ...chats, [channelOf(action)]: [] };
    case "chat.blocked":
      return withoutSenders(chats, [action.player.id]);
    case "players.state": {
      const deleted = action.players.filter(isDeleted).map((player) => player.id);
      return deleted.length > 0 ? withoutSenders(chats, deleted) : chats;
    }
    default:
      return chats;
  }
}

function withoutSenders(chats: Chats, ids: readonly string[]): Chats {
  return Object.fromEntries(
    Object.entries(chats).map(([channel, messages]) => [
      channel,
      messages.filter((message) => !ids.includes(message.from.id)),
    ]),
  );
}

function change(
  chats: Chats,
  place: Place,
  edit: (lines: readonly ChatLine[]) => readonly ChatLine[],
): Chats {
  const lines = chats[channelOf(place)];
  return lines ? { ...chats, [channelOf(place)]: edit(lines) } : chats;
}

function merge(chats: Chats, channel: string, arrivals: readonly ChatLine[]): Chats {
  const byId = new Map([...(chats[channel] ?? []), ...arrivals].map((each) => [each.id, each]));
  const messages = [...byId.values()].sort((a, b) => a.at - b.at).slice(-KEPT_MESSAGES);
  return { ...chats, [channel]: messages };
}
