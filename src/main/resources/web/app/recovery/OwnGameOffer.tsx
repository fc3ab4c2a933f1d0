import { type ReactNode, useState } from "react";
import { EntryLink } from "../account/EntryLink";
import { useMe } from "../client/appState";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { path } from "../protocol/http";
import { sentences } from "../text/format";
import { t } from "../text/messages";

/** Tells a spectator why they only watch. A guest may be one of the players in a new browser. */
export function Watching({ game }: { game: string }) {
  const me = useMe();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed || me?.kind === "account")
    return <p className="aside centred">{t("game.watching")}</p>;
  return (
    <OwnGameOffer game={game} question={sentences([t("game.watching"), t("ownGame.watching")])}>
      <EntryLink to="login" className="button small" />
      <Button look="small quiet" onClick={() => setDismissed(true)}>
        {t("ownGame.dismiss")}
      </Button>
    </OwnGameOffer>
  );
}

interface Props {
  game: string;
  question: string;
  children?: ReactNode;
}

/** Offers a guest or a stranger to go on here as the player whom they are on another device. */
export function OwnGameOffer({ game, question, children }: Props) {
  if (useMe()?.kind === "account") return null;
  return (
    <aside className="own-game cluster" aria-label={t("ownGame.label")}>
      <p className="grow">{question}</p>
      <Link className="button small" to={path`/continue?next=${path`/game/${game}`}`}>
        {t("ownGame.continue")}
      </Link>
      {children}
    </aside>
  );
}
