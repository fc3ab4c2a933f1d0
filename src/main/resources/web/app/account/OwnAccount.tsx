import { useState } from "react";
import { navigate } from "../client/router";
import { logOut } from "../client/session";
import { useResource } from "../client/useResource";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Confirm } from "../design/Confirm";
import { NotifyButton } from "../design/NotifyButton";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { http, path } from "../protocol/http";
import type { Page } from "../protocol/records";
import type { Player } from "../protocol/values";
import { EntryLink } from "./EntryLink";

/** What only its owner sees on a profile. */
export function OwnAccount({ me }: { me: Player }) {
  const blocks = useResource<Page<Player>>("/blocks?limit=100");
  const [asking, setAsking] = useState(false);
  const [run] = useTask();
  const guest = me.kind === "guest";
  const leave = () => run(() => logOut().then(() => navigate("/")));
  const unblock = (name: string) =>
    run(() => http("DELETE", path`/blocks/${name}`).then(blocks.reload));
  const consequence =
    "A guest has no password, so you could not come back to these games. Register first to keep them.";

  return (
    <Panel title="Your account">
      {guest && (
        <p className="aside">
          You are a guest. Register to keep your games and to play for a rating.
        </p>
      )}
      <div className="cluster">
        {guest && <EntryLink to="register" className="button primary" />}
        {guest && <EntryLink to="login" className="button" />}
        <NotifyButton />
        <Button look="quiet" onClick={guest ? () => setAsking(true) : leave}>
          Log out
        </Button>
      </div>
      {!!blocks.value?.items.length && (
        <ul className="rows" aria-label="Blocked players">
          {blocks.value.items.map((player) => (
            <li key={player.id}>
              <span className="grow">
                <PlayerName player={player} />
              </span>
              <Button
                look="small quiet"
                aria-label={`Unblock ${player.name}`}
                onClick={() => unblock(player.name)}
              >
                Unblock
              </Button>
            </li>
          ))}
        </ul>
      )}
      {asking && (
        <Confirm
          question={{ title: "Log out?", consequence, yes: "Log out", onYes: leave }}
          onClose={() => setAsking(false)}
        />
      )}
    </Panel>
  );
}
