import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { path } from "../protocol/http";
import { isDeleted, type Player } from "../protocol/values";
import { t } from "../text/messages";

export function lookupAddress(nameOrId: string): string {
  return path`/moderation?player=${nameOrId}`;
}

/** A name that leads to what moderators know of the player, and not to their profile. */
export function Subject({ player }: { player: Player | null }) {
  if (!player) return <span className="name">{t("moderation.somebody")}</span>;
  if (isDeleted(player)) return <PlayerName player={player} />;
  return (
    <Link className="name" to={lookupAddress(player.id)}>
      <PlayerName plain player={player} />
    </Link>
  );
}
