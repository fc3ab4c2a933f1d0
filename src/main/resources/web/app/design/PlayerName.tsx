import { path } from "../protocol/http";
import type { Player } from "../protocol/values";
import { Icon } from "./Icon";
import { Link } from "./Link";
import { SignalFlag } from "./SignalFlag";

/** A name under its flag. A person's leads to their profile, unless it is `plain`. */
export function PlayerName({ player, plain = false }: { player: Player; plain?: boolean }) {
  const isCpu = player.kind === "cpu";
  const content = (
    <>
      {isCpu ? <Icon name="chip" /> : <SignalFlag name={player.name} />}
      <bdi>{player.name}</bdi>
    </>
  );
  if (plain || isCpu) return <span className="name">{content}</span>;
  return (
    <Link className="name" to={path`/player/${player.name}`}>
      {content}
    </Link>
  );
}
