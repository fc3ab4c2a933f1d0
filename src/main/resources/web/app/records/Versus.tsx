import { useMe } from "../client/appState";
import { useResource } from "../client/useResource";
import { path } from "../protocol/http";
import type { Score } from "../protocol/records";
import { isDeleted, type Player } from "../protocol/values";

/** The viewer's score against another player, over all their games. */
export function Versus({ other }: { other: Player }) {
  const me = useMe();
  const { value } = useResource<Score>(
    me && !isDeleted(other) ? path`/players/${me.name}/versus/${other.name}` : null,
  );
  if (!value) return null;
  return (
    <p className="aside">
      {value.games === 0
        ? "You have no result against"
        : `You have won ${value.wins} and lost ${value.losses} against`}{" "}
      <bdi>{other.name}</bdi>.
    </p>
  );
}
