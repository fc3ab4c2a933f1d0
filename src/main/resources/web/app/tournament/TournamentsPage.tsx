import { useIsStaff } from "../client/access";
import { useMe } from "../client/appState";
import { type PagedList, usePagedList } from "../client/useResource";
import { Icon } from "../design/Icon";
import { Link } from "../design/Link";
import { PagedRows } from "../design/PagedRows";
import { Panel, Screen } from "../design/Screen";
import { Empty } from "../design/States";
import { path } from "../protocol/http";
import { apiUrl } from "../protocol/requests";
import type { TournamentSummary } from "../protocol/values";
import type { After } from "../text/catalogue";
import { factsText } from "../text/format";
import { t } from "../text/messages";
import { rulesText, stageText } from "./words";

export function TournamentsPage() {
  const me = useMe();
  const staff = useIsStaff();
  const current = usePagedList(apiUrl("GET /tournaments", {}), 20);
  const staffOnly = !!current.value && "staffOnly" in current.value && current.value.staffOnly;
  return (
    <Screen title={t("nav.tournaments")} lead={t("tournaments.lead")} width="medium">
      <div className="cluster">
        {(staff || !staffOnly) && (
          <Link className="button primary" to="/new/tournament">
            <Icon name="cup" />
            {t("tournaments.new")}
          </Link>
        )}
        <Link className="button quiet" to="/screen">
          {t("tournament.bigScreen")}
        </Link>
      </div>
      {me && <UnlessEmpty show="mine" />}
      <Listing show="current" list={current} />
      <UnlessEmpty show="finished" />
    </Screen>
  );
}

function UnlessEmpty({ show }: { show: "mine" | "finished" }) {
  const list = usePagedList(apiUrl("GET /tournaments", { query: { show } }), 10);
  return list.error || list.value?.items.length ? <Listing show={show} list={list} /> : null;
}

function Listing({
  show,
  list,
}: {
  show: After<"tournaments.list.">;
  list: PagedList<TournamentSummary>;
}) {
  const title = t(`tournaments.list.${show}`);
  return (
    <Panel title={title}>
      <PagedRows
        list={list}
        what="tournaments"
        label={title}
        empty={<Empty title={t("tournaments.empty.title")} hint={t("tournaments.empty.hint")} />}
      >
        {(tournament) => (
          <li key={tournament.id}>
            <div className="grow">
              <Link className="tournament-name" to={path`/tournament/${tournament.id}`}>
                <bdi>{tournament.name}</bdi>
              </Link>
              <p>
                {factsText([
                  stageText(tournament),
                  t("tournament.entrants", { count: tournament.entrants }),
                ])}
              </p>
              <p className="aside">{rulesText(tournament)}</p>
            </div>
          </li>
        )}
      </PagedRows>
    </Panel>
  );
}
