import { useEffect } from "react";
import { NeedsPlayer } from "../account/NeedsPlayer";
import { Chat } from "../chat/Chat";
import { useApp, useEpoch } from "../client/appState";
import { socket } from "../client/connection";
import { complain } from "../client/toasts";
import { Icon } from "../design/Icon";
import { Link } from "../design/Link";
import { Screen } from "../design/Screen";
import { Loading } from "../design/States";
import { LiveGames } from "./LiveGames";
import { MyGames } from "./MyGames";
import { Players } from "./Players";
import { Tables } from "./Tables";

export function LobbyPage() {
  return (
    <Screen title="Lobby">
      <NeedsPlayer>
        <Lobby />
      </NeedsPlayer>
    </Screen>
  );
}

function Lobby() {
  const epoch = useEpoch();
  const lobby = useApp((state) => state.lobby);

  useEffect(() => {
    if (!epoch) return;
    socket.request("lobby.join", {}).catch(complain);
    return () => socket.tell("lobby.leave", {});
  }, [epoch]);

  if (!lobby) return <Loading what="the lobby" />;
  return (
    <>
      <div className="lobby-ways">
        <Link className="button primary" to="/new/quick">
          <Icon name="sight" />
          Quick play
        </Link>
        <Link className="button" to="/new/table">
          <Icon name="flag" />
          Open a table
        </Link>
        <Link className="button" to="/new/friend">
          <Icon name="link" />
          Invite a friend
        </Link>
        <Link className="button" to="/new/cpu">
          <Icon name="chip" />
          Play the CPU
        </Link>
      </div>
      <MyGames />
      <div className="lobby">
        <Players online={lobby.online} players={lobby.players} />
        <div className="stack">
          <Tables tables={lobby.tables} />
          <LiveGames games={lobby.games} />
        </div>
        <Chat title="Lobby chat" hint="All quiet. Say ahoy." />
      </div>
    </>
  );
}
