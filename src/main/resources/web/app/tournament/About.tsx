import { Icon } from "../design/Icon";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { asExpected } from "../protocol/expectation";
import { API, path } from "../protocol/http";
import { apiUrl } from "../protocol/requests";
import type { Tournament } from "../protocol/values";
import { momentText, sentences } from "../text/format";
import { lookup, t } from "../text/messages";
import { rich } from "../text/rich";
import { Pager } from "./Pager";
import { useLive, usePager } from "./useLive";
import { logText } from "./words";

/** The rules in words, and the files. */
export function About({ tournament }: { tournament: Tournament }) {
  const { id, format, organiser, roundHours, round } = tournament;
  return (
    <Panel title={t("tournament.about")}>
      {organiser && (
        <p>{rich("tournament.organiser", { name: <PlayerName player={organiser} /> })}</p>
      )}
      <p className="aside">
        {sentences([lookup(`tournament.summary.${format}`), lookup(`tournament.order.${format}`)])}
      </p>
      <p className="aside">
        {sentences([
          t("tournament.rule.ties", {
            tieBreak: t(format === "swiss" ? "tournament.buchholz" : "tournament.sonnebornBerger"),
          }),
          t(format === "swiss" ? "tournament.rule.buchholz" : "tournament.rule.sonnebornBerger"),
        ])}
      </p>
      {roundHours !== null && <p className="aside">{t("tournament.rule.deadline")}</p>}
      <p className="aside">{t("tournament.rule.absence")}</p>
      <div className="cluster">
        <Link className="button small quiet" to={path`/screen/${id}`}>
          {t("tournament.bigScreen")}
        </Link>
        <Download id={id} file="standings.csv" label={t("tournament.standingsCsv")} />
        {round > 0 && <Download id={id} file="pairings.csv" label={t("tournament.pairingsCsv")} />}
      </div>
    </Panel>
  );
}

export function Download({ id, file, label }: { id: string; file: string; label: string }) {
  return (
    <a
      className="button small quiet"
      download
      href={asExpected(API + path`/tournaments/${id}/${file}`)}
    >
      <Icon name="download" />
      {label}
    </a>
  );
}

/** What the organiser has done, for all to see. */
export function Acts({ tournament: { id, revision } }: { tournament: Tournament }) {
  const pager = usePager();
  const { value } = useLive(
    apiUrl("GET /tournaments/{id}/log", { id, query: { limit: 5, ...pager.query } }),
    revision,
  );
  if (!value?.items.length) return null;
  return (
    <Panel title={t("tournament.acts")}>
      <ul className="stack acts">
        {value.items.map((line) => (
          <li key={`${line.at} ${line.kind}`}>
            <p>{logText(line)}</p>
            <p className="aside">{momentText(line.at)}</p>
          </li>
        ))}
      </ul>
      <Pager pager={pager} next={value.next} />
    </Panel>
  );
}
