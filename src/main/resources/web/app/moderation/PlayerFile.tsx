import { useState } from "react";
import { useAccess } from "../client/access";
import { useMe } from "../client/appState";
import { navigate } from "../client/router";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Secret } from "../design/Secret";
import type { Dossier } from "../protocol/accounts";
import { path } from "../protocol/http";
import type { Player } from "../protocol/values";
import { capitalise, dateText, momentText } from "../rules/words";
import * as actions from "./actions";
import { lookupAddress, Subject } from "./Subject";

interface Props {
  dossier: Dossier;
  start(action: actions.Action): void;
}

const isMuted = ({ mutedUntil }: Dossier) => mutedUntil !== null && mutedUntil > Date.now();

export function PlayerFile({ dossier, start }: Props) {
  const { player, role, games } = dossier;
  return (
    <>
      <p className="cluster">
        <PlayerName player={player} />
        {role !== "player" && <span className="tag urgent">{capitalise(role)}</span>}
      </p>
      <Facts dossier={dossier} />
      <Sanctions dossier={dossier} start={start} />
      <h3 className="caption">Unfinished games</h3>
      {games.length === 0 ? (
        <p className="aside">None.</p>
      ) : (
        <ul className="rows" aria-label="Unfinished games">
          {games.map((game) => (
            <li key={game}>
              <span className="grow">
                <Link to={path`/game/${game}`}>{game}</Link>
              </span>
              <Button
                look="small quiet"
                aria-label={`End the game ${game}`}
                onClick={() => start(actions.endGame(game))}
              >
                End the game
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
  const facts = {
    Kind: capitalise(player.kind) + (hasPassword ? ", with a password" : ""),
    Since: dateText(createdAt),
    Provider: issuer,
    Subject: subject,
    Owner: owner && <Subject player={owner} />,
    Muted: mutedUntil !== null && isMuted(dossier) && `Until ${momentText(mutedUntil)}`,
    Banned: banReason !== null && <bdi className="bad">{banReason}</bdi>,
  };
  return (
    <dl className="player-facts">
      {Object.entries(facts).map(
        ([label, value]) =>
          value && (
            <div key={label}>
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
  if (player.id === me?.id) return <p className="aside">You cannot act on yourself.</p>;
  if (role !== "player" && !admin) return <p className="aside">Only an admin can act on staff.</p>;

  const follow = ({ name }: Player) => navigate(lookupAddress(name), { replace: true });
  const offered = {
    mute: isMuted(dossier) ? actions.unmute(player) : actions.mute(player),
    ban: banReason === null ? actions.ban(player) : actions.unban(player),
    rename: actions.rename(player, follow),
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
                aria-label={`${action.verb}: ${player.name}`}
                onClick={() => start(action)}
              >
                {action.verb}
              </Button>
            ),
        )}
      </div>
      {password && (
        <Secret noun="password" secret={password} onDone={() => setPassword(null)}>
          Pass it to <bdi>{player.name}</bdi> in private. They can change it on their account page.
        </Secret>
      )}
    </>
  );
}
