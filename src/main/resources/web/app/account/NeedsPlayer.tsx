import type { ReactNode } from "react";
import { useAccess } from "../client/access";
import { useApp } from "../client/appState";
import { ensurePlayer } from "../client/session";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Empty, Loading } from "../design/States";
import { t } from "../text/messages";
import { EntryLink } from "./EntryLink";

/** Shows its content to a player, and to anyone else the ways to become one. */
export function NeedsPlayer({ children }: { children: ReactNode }) {
  const { known, player } = useApp((state) => state.session);
  const { guests } = useAccess().logins;
  const [run] = useTask();
  if (player) return children;
  if (!known) return <Loading what="session" />;
  return (
    <div className="panel">
      <Empty
        title={t("entry.needed.title")}
        hint={guests ? t("entry.needed.guests") : t("entry.needed.noGuests")}
      >
        <div className="cluster centred">
          {guests && (
            <Button look="primary" onClick={() => run(ensurePlayer)}>
              {t("entry.needed.enter")}
            </Button>
          )}
          <EntryLink to="login" className={guests ? "button" : "button primary"} />
        </div>
      </Empty>
    </div>
  );
}
