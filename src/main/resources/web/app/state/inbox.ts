import type { ChallengeOffer, QueueTicket } from "../protocol/frames";
import type { Seat } from "../protocol/values";
import type { Action } from "./actions";

export interface Challenge extends ChallengeOffer {
  incoming: boolean;
}

export interface Ticket extends QueueTicket {
  since: number;
}

/** What waits on the player, or what they wait on, outside any game. */
export interface Inbox {
  challenges: readonly Challenge[];
  ticket: Ticket | null;
  /** By game. Kept here since an offer can arrive before its finished game has been asked for. */
  rematches: Readonly<Record<string, { offeredBy?: Seat; closedAs?: string }>>;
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
      return { ...inbox, ticket: null };
    case "rematch.offered":
      return {
        ...inbox,
        rematches: { ...inbox.rematches, [action.game]: { offeredBy: action.seat } },
      };
    case "rematch.closed":
      return {
        ...inbox,
        rematches: { ...inbox.rematches, [action.game]: { closedAs: action.reason } },
      };
    default:
      return inbox;
  }
}
