import { type ReactNode, useState } from "react";
import { useAccess } from "../client/access";
import { useMe } from "../client/appState";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Secret } from "../design/Secret";
import { path } from "../protocol/http";
import type { Result } from "../protocol/requests";
import type { Dossier } from "../protocol/values";
import { roleName } from "../rules/words";
import type { Labelled } from "../text/catalogue";
import { dateText, listText, momentText } from "../text/format";
import { labelled, lookup, t } from "../text/messages";
import { rich } from "../text/rich";
import * as actions from "./actions";
import { isMuted } from "./SanctionTags";
import { Subject } from "./Subject";

interface Props {
  dossier: Result<"GET /moderation/players/{name}">;
  start(action: actions.Action): void;
}

export function PlayerFile({ dossier, start }: Props) {
  const { player, role, games } = dossier;
  return (
    <>
      <p className="cluster">
        <PlayerName player={player} />
        {role !== "player" && <span className="tag urgent">{roleName(role)}</span>}
      </p>
      <Facts dossier={dossier} />
      <Sanctions dossier={dossier} start={start} />
      <h3 className="caption">{t("dossier.games")}</h3>
      {games.length === 0 ? (
        <p className="aside">{t("dossier.noGames")}</p>
      ) : (
        <ul className="rows" aria-label={t("dossier.games")}>
          {games.map((game) => (
            <li key={game}>
              <span className="grow">
                <Link to={path`/game/${game}`}>{game}</Link>
              </span>
              <Button
                look="small quiet"
                aria-label={t("dossier.endGame", { game })}
                onClick={() => start(actions.endGame(game))}
              >
                {t("action.endGame.verb")}
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Facts({ dossier }: { dossier: Dossier }) {
  const { player, createdAt, hasPassword, issuer, subject, owner, mutedUntil, banReason } = dossier;
  const kind = lookup(`dossier.kind.${player.kind}`) ?? player.kind;
  const facts: Labelled<ReactNode> = {
    "dossier.kindLabel": listText([kind, hasPassword && t("dossier.hasPassword")]),
    "dossier.since": dateText(createdAt),
    "dossier.provider": issuer,
    "dossier.subject": subject,
    "dossier.owner": owner && <Subject player={owner} />,
    "dossier.muted":
      mutedUntil !== null &&
      isMuted(dossier) &&
      t("dossier.until", { moment: momentText(mutedUntil) }),
    "dossier.banned": banReason !== null && <bdi className="bad">{banReason}</bdi>,
    "dossier.boards": dossier.offBoards && t("dossier.offBoards"),
  };
  return (
    <dl className="player-facts">
      {labelled(facts).map(
        ({ key, label, value }) =>
          value && (
            <div key={key}>
              <dt className="caption">{label}</dt>
              <dd>{value}</dd>
            </div>
          ),
      )}
    </dl>
  );
}

function Sanctions({ dossier, start }: Props) {
  const { player, role, hasPassword, banReason } = dossier;
  const me = useMe();
  const admin = useAccess().role === "admin";
  const [password, setPassword] = useState<string | null>(null);
  if (player.id === me?.id) return <p className="aside">{t("dossier.self")}</p>;
  if (role !== "player" && !admin) return <p className="aside">{t("dossier.staff")}</p>;

  const offered = {
    mute: isMuted(dossier) ? actions.unmute(player) : actions.mute(player),
    ban: banReason === null ? actions.ban(player) : actions.unban(player),
    rename: actions.rename(player),
    messages: actions.removeMessages(player),
    boards: dossier.offBoards ? actions.putOnBoards(player) : actions.takeOffBoards(player),
    annul: player.kind !== "guest" && actions.annul(player),
    password: admin && hasPassword && actions.resetPassword(player, setPassword),
    role: admin && player.kind === "account" && actions.setRole(dossier),
  };
  return (
    <>
      <div className="cluster">
        {Object.entries(offered).map(
          ([key, action]) =>
            action && (
              <Button
                key={key}
                look="small"
                aria-label={t("dossier.action", { action: action.verb, name: player.name })}
                onClick={() => start(action)}
              >
                {action.verb}
              </Button>
            ),
        )}
      </div>
      {password && (
        <Secret noun="password" secret={password} onDone={() => setPassword(null)}>
          {rich("dossier.passPassword", { name: player.name })}
        </Secret>
      )}
    </>
  );
}
