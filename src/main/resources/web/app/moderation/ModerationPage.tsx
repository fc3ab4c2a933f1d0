import { useEffect, useRef, useState } from "react";
import { EntryLink } from "../account/EntryLink";
import { useIsStaff } from "../client/access";
import { useApp } from "../client/appState";
import { usePagedList, useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { Figures, Panel, Screen } from "../design/Screen";
import { Empty, Loaded, Loading } from "../design/States";
import { usePrompt } from "../design/usePrompt";
import { apiUrl } from "../protocol/requests";
import { t } from "../text/messages";
import type { Action } from "./actions";
import { Log } from "./Log";
import { Lookup } from "./Lookup";
import { ReasonField } from "./ReasonField";
import { Reports } from "./Reports";

const REFRESH_MS = 5000;

export function ModerationPage() {
  const { known, player } = useApp((state) => state.session);
  const staff = useIsStaff();
  return (
    <Screen title={t("moderation.title")}>
      {!known ? (
        <Loading what="session" />
      ) : staff ? (
        <Desk />
      ) : (
        <div className="panel">
          <Empty title={t("moderation.barred.title")} hint={t("moderation.barred.hint")}>
            {player?.kind !== "account" && <EntryLink to="login" className="button" />}
          </Empty>
        </div>
      )}
    </Screen>
  );
}

function useLiveFigures() {
  const figures = useResource(apiUrl("GET /moderation/figures", {}));
  const { value, error, reload } = figures;
  // Counted from each answer, so that a slow server is never asked twice at once.
  useEffect(() => {
    if (!value && !error) return;
    const timer = setTimeout(reload, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [value, error, reload]);
  return useSteady(figures);
}

function Desk() {
  const figures = useLiveFigures();
  const reports = useSteady(usePagedList(apiUrl("GET /moderation/reports", {}), 20));
  const log = useSteady(usePagedList(apiUrl("GET /moderation/log", {}), 20));
  const [actionsTaken, setActionsTaken] = useState(0);
  const [ask, dialog] = usePrompt();

  // The list is fetched again only when its count moves, since that folds up its later pages.
  const open = figures.value?.openReports;
  const counted = useRef(open);
  useEffect(() => {
    if (counted.current !== undefined && counted.current !== open) reports.reload();
    counted.current = open;
  }, [open, reports.reload]);

  function start({ verb, fields, perform, ...words }: Action): void {
    ask({
      ...words,
      yes: verb,
      fields: (
        <>
          {fields}
          <ReasonField hint={t("moderation.reasonHint")} />
        </>
      ),
      async onYes(entered) {
        await perform(entered);
        for (const each of [figures, reports, log]) each.reload();
        setActionsTaken((count) => count + 1);
      },
    });
  }

  return (
    <div className="desk">
      <Panel title={t("moderation.now.title")}>
        <Loaded resource={figures} what="figures">
          {(now) => (
            <Figures
              figures={{
                "moderation.now.online": now.online,
                "moderation.now.games": now.games,
                "moderation.now.tables": now.tables,
                "moderation.now.queued": now.queued,
                "moderation.now.reports": now.openReports,
                "moderation.now.nodes": now.nodes,
              }}
            />
          )}
        </Loaded>
      </Panel>
      <div className="columns">
        <Reports reports={reports} start={start} />
        <Lookup actionsTaken={actionsTaken} start={start} />
      </div>
      <Log log={log} />
      {dialog}
    </div>
  );
}
