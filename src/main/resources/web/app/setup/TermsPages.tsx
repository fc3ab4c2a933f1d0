/** The four ways to a game against a person. Each asks for terms. */
import { socket } from "../client/connection";
import { joinQueue, openGame } from "../client/openGame";
import { prefer, preferences } from "../client/preferences";
import { navigate } from "../client/router";
import { ensurePlayer } from "../client/session";
import { useResource } from "../client/useResource";
import { PlayerName } from "../design/PlayerName";
import { Screen } from "../design/Screen";
import { Loaded } from "../design/States";
import { path } from "../protocol/http";
import type { Profile } from "../protocol/records";
import type { Terms } from "../protocol/values";
import { TermsForm } from "./TermsForm";

const ONE_DAY_SECONDS = 86_400;

export function QuickSetupPage() {
  function start(quick: Terms): Promise<void> {
    prefer({ quick });
    return joinQueue(quick);
  }
  return (
    <Screen
      title="Quick play"
      lead="You meet whoever is nearest your rating and wants the same terms."
      width="narrow"
    >
      <TermsForm initial={preferences.get().quick} action="Find an opponent" onSubmit={start} />
    </Screen>
  );
}

export function FriendSetupPage() {
  function start(friend: Terms): Promise<void> {
    prefer({ friend });
    return openGame({ ...friend, private: true });
  }
  return (
    <Screen
      title="Invite a friend"
      lead="You get a link and a short code. The table is listed nowhere."
      width="narrow"
    >
      <TermsForm
        initial={preferences.get().friend}
        action="Create the invitation"
        onSubmit={start}
      />
    </Screen>
  );
}

export function TableSetupPage() {
  return (
    <Screen title="Open a table" lead="Anyone in the lobby can take the other seat." width="narrow">
      <TermsForm
        initial={preferences.get().quick}
        action="Open the table"
        onSubmit={(terms) => openGame({ ...terms, private: false })}
      />
    </Screen>
  );
}

export function ChallengePage({ name }: { name: string }) {
  async function send(terms: Terms): Promise<void> {
    await ensurePlayer();
    await socket.request("challenge.create", { ...terms, to: name });
    // A quick opponent may have accepted already, and the game must stay on the screen.
    if (location.pathname.startsWith("/challenge/")) navigate("/lobby", { replace: true });
  }
  return (
    <Screen title="Challenge" width="narrow">
      <Loaded resource={useResource<Profile>(path`/players/${name}`)} what="that player">
        {({ player, online }) => (
          <>
            <p className="cluster">
              <PlayerName player={player} />
              {online ? "is online." : "is away. A challenge with a slow clock will wait for them."}
            </p>
            <TermsForm
              initial={{
                ruleset: "classic",
                rated: true,
                turnSeconds: online ? 30 : ONE_DAY_SECONDS,
              }}
              against={player}
              action="Send the challenge"
              onSubmit={send}
            />
          </>
        )}
      </Loaded>
    </Screen>
  );
}
