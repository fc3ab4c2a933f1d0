import { useState } from "react";
import { EntryLink } from "../account/EntryLink";
import { useMe } from "../client/appState";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { path } from "../protocol/http";
import { t } from "../text/messages";

/** For a guest or a stranger at a game, who may be one of its players in a new browser. */
export function OwnGameOffer({ game, as }: { game: string; as: "watching" | "invited" }) {
  const me = useMe();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || me?.kind === "account") return null;
  return (
    <aside className="own-game cluster" aria-label={t("ownGame.label")}>
      <p className="grow">{t(`ownGame.${as}`)}</p>
      <Link className="button small" to={path`/continue?next=${path`/game/${game}`}`}>
        {t("ownGame.continue")}
      </Link>
      {as === "watching" && (
        <>
          <EntryLink to="login" className="button small" />
          <Button look="small quiet" onClick={() => setDismissed(true)}>
            {t("ownGame.dismiss")}
          </Button>
        </>
      )}
    </aside>
  );
}
