import type { Notice } from "../protocol/values";
import type { Action } from "./actions";

export interface UnreadNotice extends Notice {
  /** When it reached this page, or null if it was waiting when the connection opened. */
  arrivedAt: number | null;
}

export interface Notices {
  /** Newest first. */
  unread: readonly UnreadNotice[];
  /** Whether this connection has brought a list yet. */
  current: boolean;
}

export const NO_NOTICES: Notices = { unread: [], current: false };

export function reduceNotices(notices: Notices, action: Action, now: number): Notices {
  switch (action.type) {
    case "hello":
      return { ...notices, current: false };
    case "notices.state": {
      const arrivals = new Map(notices.unread.map(({ id, arrivedAt }) => [id, arrivedAt]));
      const unread = action.unread.map((notice) => ({
        ...notice,
        arrivedAt:
          arrivals.get(notice.id) ?? (arrivals.has(notice.id) || !notices.current ? null : now),
      }));
      return { unread, current: true };
    }
    default:
      return notices;
  }
}

/** What the player has before their eyes. */
export interface View {
  /** The game on the screen, if there is one. */
  game: string | null;
  /** The tournament on the screen, or the one that the game belongs to. */
  tournament?: string;
  /** Since when it has been there, with the player present. */
  since: number;
  chatInSight: boolean;
}

export type Mark = "read" | "silenced" | "removed";

/** The kinds that ask for a fleet or a shot. */
const TURNS = ["your-turn", "deadline-near", "challenge-accepted", "rematch-accepted"];
const ENDINGS = ["game-ended", "table-expired"];
const OFFERS = ["challenge", "rematch"];

/**
 * What follows for a notice from the player's being here. `view` is null while they are not.
 * Whatever the game's page shows needs no notice, and nothing else needs a push, except a deadline.
 */
export function markFor(notice: UnreadNotice, view: View | null): Mark | null {
  if (!view) return null;
  const { kind, arrivedAt } = notice;
  if (view.tournament && notice.details.tournament === view.tournament && !view.game) return "read";
  if (kind === "tournament-started" && notice.details.tournament === view.tournament)
    return "removed";
  const inThisGame = notice.game !== null && notice.game === view.game;
  if (inThisGame && kind === "rematch") return "read";
  const shown = kind === "chat" ? view.chatInSight : [...TURNS, ...ENDINGS].includes(kind);
  if (inThisGame && shown)
    return arrivedAt !== null && arrivedAt >= view.since ? "removed" : "read";
  return kind === "deadline-near" || kind === "tournament-deadline" ? null : "silenced";
}

/** The notices that count on the bell: those that the screen is not showing anyway. */
export function outOfSight(unread: readonly UnreadNotice[], view: View | null): UnreadNotice[] {
  return unread.filter((notice) => (markFor(notice, view) ?? "silenced") === "silenced");
}

/** Turns, offers and chat have their places in "Your games" and the banners. This is the rest. */
export function isNews({ kind }: Notice): boolean {
  return ![...TURNS, ...OFFERS, "chat"].includes(kind);
}

export function hasUnreadChat({ unread }: Notices, game: string): boolean {
  return unread.some((notice) => notice.kind === "chat" && notice.game === game);
}
