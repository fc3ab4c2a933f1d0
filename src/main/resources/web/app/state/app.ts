import type { Action } from "./actions";
import { type Chats, reduceChats } from "./chat";
import { type Games, reduceGames } from "./games";
import { type GoneGames, reduceGoneGames } from "./goneGames";
import { EMPTY_INBOX, type Inbox, reduceInbox } from "./inbox";
import { type Lobby, reduceLobby } from "./lobby";
import { NO_NOTICES, type Notices, reduceNotices } from "./notices";
import { type Players, reducePlayers, withCurrent } from "./players";
import { reduceSession, type Session, UNKNOWN_SESSION } from "./session";

export interface AppState {
  session: Session;
  players: Players;
  games: Games;
  gone: GoneGames;
  lobby: Lobby;
  inbox: Inbox;
  chats: Chats;
  notices: Notices;
}

export const INITIAL_STATE: AppState = {
  session: UNKNOWN_SESSION,
  players: new Map(),
  games: {},
  gone: {},
  lobby: null,
  inbox: EMPTY_INBOX,
  chats: {},
  notices: NO_NOTICES,
};

export function reduceApp(state: AppState, action: Action, now: number): AppState {
  const { lobby, ...parts } = reduceParts(state, action, now);
  // A game's frames give the names that its players had when they sat down. The lobby is left
  // alone, because its own updates bring every new name.
  const outdated = parts.players !== state.players || withCurrent(action, parts.players) !== action;
  return { ...(outdated ? withCurrent(parts, parts.players) : parts), lobby };
}

function reduceParts(state: AppState, action: Action, now: number): AppState {
  const session = reduceSession(state.session, action);
  // Nothing of one player's may be left for the next one at this browser.
  const kept = session.player?.id === state.session.player?.id ? state : INITIAL_STATE;
  return {
    session,
    players: reducePlayers(kept.players, action),
    games: reduceGames(kept.games, action, now),
    gone: reduceGoneGames(kept.gone, action),
    lobby: reduceLobby(kept.lobby, action),
    inbox: reduceInbox(kept.inbox, action, now),
    chats: reduceChats(kept.chats, action),
    notices: reduceNotices(kept.notices, action, now),
  };
}
