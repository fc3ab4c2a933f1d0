import type { PagedList } from "../client/useResource";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PagedRows } from "../design/PagedRows";
import { Panel } from "../design/Screen";
import { Empty } from "../design/States";
import { isDeleted, type OpenReport } from "../protocol/values";
import { nameText } from "../rules/words";
import { momentText } from "../text/format";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { type Action, annul, closeReport, removeMessage } from "./actions";
import { Quotation } from "./Quotation";
import { lookupAddress, Subject } from "./Subject";

type Start = { start(action: Action): void };

export function Reports({ reports, start }: Start & { reports: PagedList<OpenReport> }) {
  return (
    <Panel title={t("reports.title")}>
      <PagedRows
        list={reports}
        what="reports"
        label={t("reports.title")}
        empty={<Empty title={t("reports.empty.title")} hint={t("reports.empty.hint")} />}
      >
        {(report) => <ReportRow key={report.id} report={report} start={start} />}
      </PagedRows>
    </Panel>
  );
}

function ReportRow({ report, start }: Start & { report: OpenReport }) {
  const { id, player, reporter, text, message, reason, at } = report;
  return (
    <li>
      <div className="grow stack desk-entry">
        <p className="cluster spread">
          <Subject player={player} />
          <span className="aside">{momentText(at)}</span>
        </p>
        {isDeleted(player) && <p className="aside">{t("reports.deleted")}</p>}
        {text !== null && <Quotation text={text} />}
        <p>
          <bdi>{reason}</bdi>
        </p>
        <p className="cluster aside">
          {rich("reports.by", { player: <Subject player={reporter} /> })}
        </p>
        <div className="cluster">
          {player && !isDeleted(player) && (
            <Link
              className="button small"
              to={lookupAddress(player.id)}
              aria-label={t("lookup.named", { name: player.name })}
            >
              {t("lookup.button")}
            </Link>
          )}
          {isDeleted(player) && player.kind !== "guest" && (
            <Button look="small quiet" onClick={() => start(annul(player))}>
              {t("action.annul.verb")}
            </Button>
          )}
          {message !== null && text !== null && (
            <Button
              look="small quiet"
              aria-label={t("chat.remove", { name: nameText(player) })}
              onClick={() => start(removeMessage({ id: message, from: player, text }))}
            >
              {t("action.removeMessage.verb")}
            </Button>
          )}
          <Button
            look="small quiet"
            aria-label={
              player
                ? t("reports.closeNamed", { name: nameText(player) })
                : t("reports.closeUnnamed")
            }
            onClick={() => start(closeReport(id))}
          >
            {t("action.closeReport.verb")}
          </Button>
        </div>
      </div>
    </li>
  );
}
