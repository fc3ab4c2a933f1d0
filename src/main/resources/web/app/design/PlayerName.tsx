import { path } from "../protocol/http";
import { isDeleted, type Player } from "../protocol/values";
import { nameText } from "../rules/words";
import { t } from "../text/messages";
import { Icon } from "./Icon";
import { Link } from "./Link";
import { SignalFlag } from "./SignalFlag";

/** A name under its flag. It leads to their profile, if they have one and it is not `plain`. */
export function PlayerName({ player, plain = false }: { player: Player; plain?: boolean }) {
  const isCpu = player.kind === "cpu";
  const content = (
    <>
      {isCpu ? <Icon name="chip" /> : <SignalFlag name={player.name} />}
      <bdi>{nameText(player)}</bdi>
      <BotTag player={player} />
    </>
  );
  if (plain || isCpu || isDeleted(player)) return <span className="name">{content}</span>;
  return (
    <Link className="name" to={path`/player/${player.id}`}>
      {content}
    </Link>
  );
}

export function BotTag({ player }: { player: Player }) {
  return player.kind === "bot" && <span className="tag bot-tag">{t("player.botTag")}</span>;
}
