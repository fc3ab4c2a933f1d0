import type { Action } from "./actions";
import { type Chats, reduceChats } from "./chat";
import { type Games, reduceGames } from "./games";
import { type GoneGames, reduceGoneGames } from "./goneGames";
import { EMPTY_INBOX, type Inbox, reduceInbox } from "./inbox";
import { type Lobby, reduceLobby } from "./lobby";
import { NO_NOTICES, type Notices, reduceNotices } from "./notices";
import { reduceSession, type Session, UNKNOWN_SESSION } from "./session";

export interface AppState {
  session: Session;
  games: Games;
  gone: GoneGames;
  lobby: Lobby;
  inbox: Inbox;
  chats: Chats;
  notices: Notices;
}

export const INITIAL_STATE: AppState = {
  session: UNKNOWN_SESSION,
  games: {},
  gone: {},
  lobby: null,
  inbox: EMPTY_INBOX,
  chats: {},
  notices: NO_NOTICES,
};

export function reduceApp(state: AppState, action: Action, now: number): AppState {
  const session = reduceSession(state.session, action);
  // Nothing of one player's may be left for the next one at this browser.
  const kept = session.player?.id === state.session.player?.id ? state : INITIAL_STATE;
  return {
    session,
    games: reduceGames(kept.games, action, now),
    gone: reduceGoneGames(kept.gone, action),
    lobby: reduceLobby(kept.lobby, action),
    inbox: reduceInbox(kept.inbox, action, now),
    chats: reduceChats(kept.chats, action),
    notices: reduceNotices(kept.notices, action, now),
  };
}
