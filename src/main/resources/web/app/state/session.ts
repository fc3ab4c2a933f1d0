import type { Link } from "../protocol/socket";
import type { Player } from "../protocol/values";
import type { Action } from "./actions";

export interface Session {
  /** False until the server has said who this browser is. */
  known: boolean;
  player: Player | null;
  link: Link;
  /** Counts connections, so that whatever subscribed on one can do so again on the next. */
  epoch: number;
}

export const UNKNOWN_SESSION: Session = { known: false, player: null, link: "idle", epoch: 0 };

export function reduceSession(session: Session, action: Action): Session {
  switch (action.type) {
    case "session.known":
    case "hello":
      return { ...session, known: true, player: action.player };
    case "player.updated":
      // The answer to a rename can arrive after another tab has changed the login.
      return action.player.id === session.player?.id
        ? { ...session, player: action.player }
        : session;
    case "link.changed":
      return {
        ...session,
        link: action.link,
        epoch: session.epoch + Number(action.link === "online"),
      };
    default:
      return session;
  }
}
