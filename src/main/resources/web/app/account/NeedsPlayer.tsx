import type { ReactNode } from "react";
import { useAccess } from "../client/access";
import { useApp } from "../client/appState";
import { ensurePlayer } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Empty, Loading } from "../design/States";
import { EntryLink } from "./EntryLink";

/** Shows its content to a player, and to anyone else the ways to become one. */
export function NeedsPlayer({ children }: { children: ReactNode }) {
  const { known, player } = useApp((state) => state.session);
  const { guests } = useAccess().logins;
  const [run] = useTask();
  if (player) return children;
  if (!known) return <Loading what="your session" />;
  return (
    <div className="panel">
      <Empty
        title="Come aboard"
        hint={
          guests
            ? "A guest can play, watch and chat at once, with no sign-up."
            : "This server has no guests. Log in to play, watch and chat."
        }
      >
        <div className="cluster centred">
          {guests && (
            <Button look="primary" onClick={() => run(ensurePlayer)}>
              Enter as a guest
            </Button>
          )}
          <EntryLink to="login" className={guests ? "button" : "button primary"} />
        </div>
      </Empty>
    </div>
  );
}
