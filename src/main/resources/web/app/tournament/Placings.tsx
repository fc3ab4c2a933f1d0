import { usePagedList } from "../client/useResource";
import { Link } from "../design/Link";
import { PagedRows } from "../design/PagedRows";
import { Panel } from "../design/Screen";
import { path } from "../protocol/http";
import { apiUrl } from "../protocol/requests";
import type { Player } from "../protocol/values";
import { dateText, factsText, numberText } from "../text/format";
import { t } from "../text/messages";
import { formatName } from "./words";

/** A player's final ranks, for their profile. Nothing if they have none. */
export function Placings({ player }: { player: Player }) {
  const list = usePagedList(apiUrl("GET /players/{name}/placings", { name: player.id }), 5);
  if (!list.value?.items.length) return null;
  return (
    <Panel title={t("nav.tournaments")}>
      <PagedRows list={list} what="tournaments" label={t("nav.tournaments")} empty={null}>
        {({ tournament, rank }) => (
          <li key={tournament.id}>
            <span className={`medal place-${rank}`} aria-hidden="true">
              {numberText(rank)}
            </span>
            <div className="grow">
              <Link className="tournament-name" to={path`/tournament/${tournament.id}`}>
                <bdi>{tournament.name}</bdi>
              </Link>
              <p className="aside">
                {factsText([
                  t("tournament.place", { rank, entrants: tournament.entrants }),
                  formatName(tournament.format),
                  dateText(tournament.endedAt ?? 0),
                ])}
              </p>
            </div>
          </li>
        )}
      </PagedRows>
    </Panel>
  );
}
