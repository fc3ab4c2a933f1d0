import { useMe } from "../client/appState";
import { useResource } from "../client/useResource";
import { apiUrl } from "../protocol/requests";
import { isDeleted, type Player } from "../protocol/values";
import { rich } from "../text/rich";

/** The viewer's score against another player, over all their games. */
export function Versus({ other }: { other: Player }) {
  const me = useMe();
  const { value } = useResource(
    me && !isDeleted(other)
      ? apiUrl("GET /players/{name}/versus/{other}", { name: me.id, other: other.id })
      : null,
  );
  if (!value) return null;
  return (
    <p className="aside">
      {value.games === 0
        ? rich("profile.versus.none", { name: other.name })
        : rich("profile.versus.score", {
            name: other.name,
            wins: value.wins,
            losses: value.losses,
          })}
    </p>
  );
}
