import type { ChallengeOffer, QueueTicket } from "../protocol/frames";
import type { QueueExit, Seat } from "../protocol/values";
import type { Action } from "./actions";

export interface Challenge extends ChallengeOffer {
  incoming: boolean;
  expiresAt: number;
}

export interface Ticket extends QueueTicket {
  since: number;
}

export interface RematchNews {
  offeredBy?: Seat;
  closedAs?: string;
  /** Once the rematch has started. */
  series?: { nextGame: string; latestGame: string };
}

/** What waits on the player, or what they wait on, outside any game. */
export interface Inbox {
  challenges: readonly Challenge[];
  ticket: Ticket | null;
  /** Why the last ticket went, if this connection was told. */
  queueExit?: QueueExit;
  /** By game. Kept here since an offer can arrive before its finished game has been asked for. */
  rematches: Readonly<Record<string, RematchNews>>;
}

export const EMPTY_INBOX: Inbox = { challenges: [], ticket: null, rematches: {} };

export function reduceInbox(inbox: Inbox, action: Action, now: number): Inbox {
  const challengesBut = (id: string) => inbox.challenges.filter((each) => each.challenge !== id);
  switch (action.type) {
    case "hello":
      // The server sends again whichever offers and ticket still stand.
      return EMPTY_INBOX;
    case "challenge.offered":
    case "challenge.sent": {
      const { type, remainingMs, ...offer } = action;
      const challenge = {
        ...offer,
        incoming: type === "challenge.offered",
        expiresAt: now + remainingMs,
      };
      return { ...inbox, challenges: [...challengesBut(offer.challenge), challenge] };
    }
    case "challenge.closed":
      return { ...inbox, challenges: challengesBut(action.challenge) };
    case "queue.state": {
      const { type, waitedMs, ...ticket } = action;
      return { ...inbox, ticket: { ...ticket, since: now - waitedMs } };
    }
    case "queue.left":
      return { ...inbox, ticket: null, queueExit: action.reason };
    case "rematch.offered":
      return {
        ...inbox,
        rematches: { ...inbox.rematches, [action.game]: { offeredBy: action.seat } },
      };
    case "rematch.closed": {
      const { game, reason, nextGame } = action;
      const series = nextGame ? { nextGame, latestGame: nextGame } : undefined;
      return { ...inbox, rematches: { ...inbox.rematches, [game]: { closedAs: reason, series } } };
    }
    case "rematch.started": {
      const { type, game, ...series } = action;
      return { ...inbox, rematches: { ...inbox.rematches, [game]: { series } } };
    }
    default:
      return inbox;
  }
}
