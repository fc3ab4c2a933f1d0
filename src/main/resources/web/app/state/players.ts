/** Keeps the players inside any value up to date, wherever in it they are. */
import type { Player } from "../protocol/values";
import type { Action } from "./actions";

/** The latest word on each player whom this tab shows, by id. */
export type Players = ReadonlyMap<string, Player>;

const RENAMEABLE = new Set<unknown>(["guest", "account", "bot"]);

export function reducePlayers(players: Players, action: Action): Players {
  switch (action.type) {
    case "players.state":
      return learn(players, action.players);
    case "session.known":
    case "hello":
    case "player.updated":
      return learn(players, action.player ? [action.player] : []);
    case "players.kept": {
      const kept = [...players].filter(([id]) => action.ids.has(id));
      return kept.length === players.size ? players : new Map(kept);
    }
    default:
      return players;
  }
}

function learn(players: Players, news: readonly Player[]): Players {
  if (news.every((player) => isSame(player, players.get(player.id)))) return players;
  return new Map([...players, ...news.map((player) => [player.id, player] as const)]);
}

function isSame(player: Player, other: Player | undefined): boolean {
  return player.name === other?.name && player.kind === other.kind;
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return (value as object | null | undefined)?.constructor === Object;
}

function isPlayer(value: unknown): value is Player {
  return isRecord(value) && RENAMEABLE.has(value.kind) && "id" in value && "name" in value;
}

/** Everybody in the value but the CPU, as often as they occur. */
export function playersIn(value: unknown): Player[] {
  if (isPlayer(value)) return [value];
  return Array.isArray(value) || isRecord(value) ? Object.values(value).flatMap(playersIn) : [];
}

/** The value with each player as they are now. Parts with nobody to change keep their identity. */
export function withCurrent<T>(value: T, players: Players): T {
  if (isPlayer(value)) {
    const current = players.get(value.id);
    if (!current || isSame(value, current)) return value;
    return { ...value, name: current.name, kind: current.kind };
  }
  if (!Array.isArray(value) && !isRecord(value)) return value;
  let copy: T | undefined;
  for (const [key, part] of Object.entries(value)) {
    const current = withCurrent(part, players);
    if (Object.is(current, part)) continue;
    copy ??= (Array.isArray(value) ? [...value] : { ...value }) as T;
    Reflect.set(copy as object, key, current);
  }
  return copy ?? value;
}
