import { type ReactNode, useState } from "react";
import { useMe } from "../client/appState";
import { loginChanges } from "../client/loginChanges";
import { logOut } from "../client/session";
import { useStore } from "../client/store";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Screen } from "../design/Screen";
import { t } from "../text/messages";
import { rich } from "../text/rich";

/** Shows a way in, except to somebody who is logged in to an account already. */
export function UnlessLoggedIn({ next, children }: { next: string; children: ReactNode }) {
  const me = useMe();
  const { madeHere } = useStore(loginChanges);
  const [run] = useTask();
  const loggedIn = me?.kind === "account";
  // A form that has just logged its user in may have more to show.
  const [offered, setOffered] = useState(false);
  if (!loggedIn && !offered) setOffered(true);
  if (!loggedIn || (offered && madeHere)) return children;
  return (
    <Screen title={t("entry.already.title")} width="narrow">
      <div className="panel">
        <p className="cluster centred">
          {rich("entry.already.as", { player: <PlayerName player={me} /> })}
        </p>
        <div className="cluster centred">
          <Link className="button primary" to={next}>
            {t("entry.already.continue")}
          </Link>
          <Button onClick={() => run(() => logOut({ stay: true }))}>{t("account.logOut")}</Button>
        </div>
      </div>
    </Screen>
  );
}
