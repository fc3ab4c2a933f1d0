import { type ChatMessage, isDeleted } from "../protocol/values";
import type { Action } from "./actions";

/** `live` marks a message that came as it was written, and not with the history. */
export type ChatLine = ChatMessage & { live?: boolean };

/** Messages by channel, oldest first. */
export type Chats = Readonly<Record<string, readonly ChatLine[]>>;

const KEPT_MESSAGES = 200;

export function channelOf(game: string | null | undefined): string {
  return game ? `game:${game}` : "lobby";
}

export function reduceChats(chats: Chats, action: Action): Chats {
  switch (action.type) {
    case "chat.history":
      return merge(chats, channelOf(action.game), action.messages);
    case "chat.message":
      return merge(chats, channelOf(action.game), [{ ...action, live: true }]);
    case "game.forgotten":
      return { ...chats, [channelOf(action.game)]: [] };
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

function merge(chats: Chats, channel: string, arrivals: readonly ChatLine[]): Chats {
  const byId = new Map([...(chats[channel] ?? []), ...arrivals].map((each) => [each.id, each]));
  const messages = [...byId.values()].sort((a, b) => a.at - b.at).slice(-KEPT_MESSAGES);
  return { ...chats, [channel]: messages };
}
