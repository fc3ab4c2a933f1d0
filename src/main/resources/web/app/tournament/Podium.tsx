import { PlayerName } from "../design/PlayerName";
import { apiUrl } from "../protocol/requests";
import type { Tournament } from "../protocol/values";
import { numberText } from "../text/format";
import { t } from "../text/messages";
import { useLive } from "./useLive";

export function Podium({ tournament: { id, revision } }: { tournament: Tournament }) {
  const { value } = useLive(
    apiUrl("GET /tournaments/{id}/standings", { id, query: { limit: 3 } }),
    revision,
  );
  return (
    <ol className="podium" aria-label={t("tournament.podium")}>
      {value?.items
        .filter(({ status }) => status !== "removed" && status !== "banned")
        .map(({ rank, player }) => (
          <li key={player.id} className={`place-${rank}`}>
            <PlayerName player={player} />
            <span className="step stencil">{numberText(rank)}</span>
          </li>
        ))}
    </ol>
  );
}
