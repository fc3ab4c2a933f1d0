import type { PagedList } from "../client/useResource";
import { Button } from "../design/Button";
import { Link } from "../design/Link";
import { PagedRows } from "../design/PagedRows";
import { Panel } from "../design/Screen";
import { Empty } from "../design/States";
import type { OpenReport } from "../protocol/accounts";
import { isDeleted } from "../protocol/values";
import { momentText } from "../rules/words";
import { type Action, closeReport } from "./actions";
import { lookupAddress, Subject } from "./Subject";

type Start = { start(action: Action): void };

export function Reports({ reports, start }: Start & { reports: PagedList<OpenReport> }) {
  return (
    <Panel title="Open reports">
      <PagedRows
        list={reports}
        what="the reports"
        label="Open reports"
        empty={<Empty title="All quiet" hint="New reports appear here as they come in." />}
      >
        {(report) => <ReportRow key={report.id} report={report} start={start} />}
      </PagedRows>
    </Panel>
  );
}

function ReportRow({ report, start }: Start & { report: OpenReport }) {
  const { id, player, reporter, text, reason, at } = report;
  return (
    <li>
      <div className="grow stack desk-entry">
        <p className="cluster spread">
          <Subject player={player} />
          <span className="aside">{momentText(at)}</span>
        </p>
        {text !== null && (
          <blockquote className="quotation">
            <bdi>{text}</bdi>
          </blockquote>
        )}
        <p>
          <bdi>{reason}</bdi>
        </p>
        <p className="cluster aside">
          Reported by <Subject player={reporter} />
        </p>
        <div className="cluster">
          {player && !isDeleted(player) && (
            <Link
              className="button small"
              to={lookupAddress(player.name)}
              aria-label={`Look up ${player.name}`}
            >
              Look up
            </Link>
          )}
          <Button
            look="small quiet"
            aria-label={`Close the report on ${player?.name ?? "somebody"}`}
            onClick={() => start(closeReport(id))}
          >
            Close
          </Button>
        </div>
      </div>
    </li>
  );
}
