import type { EventFrame, GameSnapshot } from "../protocol/frames";
import type { Cell, Fleet, Seat, SeatState } from "../protocol/values";
import { allShots } from "../rules/events";
import { shotText } from "../rules/witness";
import { type Action, deadlineFrom } from "./actions";

/** A command that changes a game, and that the screen shows as sent until it is answered. */
export type Move =
  | { type: "game.place"; ships: Fleet }
  | { type: "game.fire"; turn: number; cells: readonly Cell[] }
  | { type: "game.resign" | "game.abort" };

export interface Game extends GameSnapshot {
  deadline: number | null;
  /** Events may have been missed, so the game must be asked for again. */
  stale: boolean;
  /** The moves that this tab has sent, or will send once it is connected, with no answer yet. */
  pending: readonly Move[];
  /** How often the server has gone back on events that this tab was shown. */
  setBacks: number;
}

export type Games = Readonly<Record<string, Game>>;

export function reduceGames(games: Games, action: Action, now: number): Games {
  switch (action.type) {
    case "hello":
      return Object.fromEntries(
        Object.entries(games).map(([id, game]) => [
          id,
          { ...game, stale: game.status !== "ended" },
        ]),
      );
    case "game.state": {
      const { type, remainingMs, setBack, ...snapshot } = action;
      const known = games[action.game];
      const game: Game = {
        ...snapshot,
        deadline: deadlineFrom(remainingMs, now),
        stale: false,
        pending: known?.pending ?? [],
        setBacks: (known?.setBacks ?? 0) + Number(!!setBack || lacksEventsOf(known, snapshot)),
      };
      return { ...games, [action.game]: game };
    }
    case "game.gone":
    case "game.forgotten":
      return Object.fromEntries(Object.entries(games).filter(([id]) => id !== action.game));
    default: {
      const game = "game" in action && action.game ? games[action.game] : undefined;
      const changed = game && reduceGame(game, action, now);
      return changed && changed !== game ? { ...games, [changed.game]: changed } : games;
    }
  }
}

/** The viewer's fleet, also while it is on its way to the server. */
export function ownFleet({ fleet, pending }: Game): Fleet | null {
  return fleet ?? pending.find((move) => move.type === "game.place")?.ships ?? null;
}

/** A new connection's server does not know what the last one showed, so it cannot say so itself. */
function lacksEventsOf(known: Game | undefined, fresh: GameSnapshot): boolean {
  if (!known) return false;
  const shots = allShots(fresh.events).map(shotText);
  return (
    fresh.version < known.version ||
    allShots(known.events).some((shot, index) => shotText(shot) !== shots[index])
  );
}

function reduceGame(game: Game, action: Action, now: number): Game {
  switch (action.type) {
    case "game.event":
      if (action.version <= game.version) return game;
      return action.version === game.version + 1
        ? advance(game, action, now)
        : { ...game, stale: true };
    case "game.presence":
      return withSeat(game, action.seat, { connected: action.connected });
    case "game.clock":
      return { ...game, deadline: deadlineFrom(action.remainingMs, now) };
    case "game.spectators":
      return { ...game, spectators: action.count };
    case "move.sent":
      return { ...game, pending: [...game.pending, action.move] };
    case "move.answered":
      return { ...game, pending: game.pending.filter((move) => move !== action.move) };
    default:
      return game;
  }
}

function advance(before: Game, frame: EventFrame, now: number): Game {
  const { event, version, next } = frame;
  const game: Game = {
    ...before,
    version,
    next,
    events: [...before.events, event],
    status: next ? "playing" : before.status,
    deadline: deadlineFrom(frame.remainingMs, now),
  };
  switch (event.kind) {
    case "seated":
      // The game.state that comes with it moves the game on from waiting.
      return withSeat(game, event.seat, { player: event.player });
    case "placed": {
      // The server does not echo a fleet to the socket that sent it.
      const fleet = event.seat === game.you ? ownFleet(game) : game.fleet;
      const stale = game.stale || (event.seat === game.you && !fleet);
      return withSeat({ ...game, fleet, stale }, event.seat, { ready: true });
    }
    case "hinted":
      return { ...game, assisted: true };
    case "ended":
      return { ...game, status: "ended", timedOut: frame.timedOut };
    default:
      return game;
  }
}

function withSeat(game: Game, seat: Seat, change: Partial<SeatState>): Game {
  const [host, visitor] = game.seats;
  return {
    ...game,
    seats: seat === 0 ? [{ ...host, ...change }, visitor] : [host, { ...visitor, ...change }],
  };
}
