import type { ReactNode } from "react";
import { useApp } from "../client/appState";
import { ensurePlayer } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Empty, Loading } from "../design/States";
import { EntryLink } from "./EntryLink";

/** Shows its content to a player, and to anyone else the two ways to become one. */
export function NeedsPlayer({ children }: { children: ReactNode }) {
  const { known, player } = useApp((state) => state.session);
  const [run] = useTask();
  if (player) return children;
  if (!known) return <Loading what="your session" />;
  return (
    <div className="panel">
      <Empty
        title="Come aboard"
        hint="A guest can play, watch and chat at once, and register later without losing a game."
      >
        <div className="cluster centred">
          <Button look="primary" onClick={() => run(ensurePlayer)}>
            Enter as a guest
          </Button>
          <EntryLink to="login" className="button" />
        </div>
      </Empty>
    </div>
  );
}
