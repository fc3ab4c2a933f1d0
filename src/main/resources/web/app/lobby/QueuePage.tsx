import { useCallback, useEffect, useState } from "react";
import { NeedsPlayer } from "../account/NeedsPlayer";
import { appState, useApp, useEpoch } from "../client/appState";
import { socket } from "../client/connection";
import { playCpu } from "../client/openGame";
import { navigate, useQuery } from "../client/router";
import { useNow } from "../client/useNow";
import { useTask } from "../client/useTask";
import { Button } from "../design/Button";
import { Screen } from "../design/Screen";
import { Empty, Failure, Loading, Sonar } from "../design/States";
import { NotifyButton } from "../notices/NotifyButton";
import { asRefusal } from "../protocol/refusal";
import type { Terms } from "../protocol/values";
import { rulesetOr } from "../rules/rulesets";
import { levelName, termsText } from "../rules/words";
import type { Ticket } from "../state/inbox";
import { clockText } from "../text/format";
import { t } from "../text/messages";

const OFFER_CPU_AFTER_MS = 15_000;

/** The terms are in the address, so that a reload or a new connection takes a ticket again. */
export function QueuePage() {
  const query = useQuery();
  const terms = {
    ruleset: rulesetOr(query.get("ruleset")).id,
    rated: query.get("rated") === "true",
    turnSeconds: Number(query.get("clock")) || 30,
  };
  return (
    <Screen title={t("common.quickPlay")} lead={termsText(terms)} width="narrow">
      <NeedsPlayer>
        <Queue {...terms} />
      </NeedsPlayer>
    </Screen>
  );
}

function Queue({ ruleset, rated, turnSeconds }: Terms) {
  const epoch = useEpoch();
  const ticket = useApp((state) => state.inbox.ticket);
  const [problem, setProblem] = useState<string | null>(null);
  const [hadTicket, setHadTicket] = useState(false);
  if (ticket && !hadTicket) setHadTicket(true);

  const join = useCallback(() => {
    const terms = { ruleset, rated, turnSeconds };
    const held = appState.get().inbox.ticket;
    // Joining again would start the wait over.
    if (held && termsText(held) === termsText(terms)) return;
    setProblem(null);
    setHadTicket(false);
    socket.request("queue.join", terms).catch((error) => setProblem(asRefusal(error).message));
  }, [ruleset, rated, turnSeconds]);

  useEffect(() => {
    if (epoch) join();
  }, [epoch, join]);

  const again = <Button onClick={join}>{t("queue.join")}</Button>;
  if (problem)
    return (
      <Failure title={t("queue.failed")} cause={problem}>
        {again}
      </Failure>
    );
  if (ticket) return <Waiting ticket={ticket} />;
  if (!hadTicket) return <Loading what="queue" />;
  return (
    <Empty title={t("queue.left.title")} hint={t("queue.left.hint")}>
      {again}
    </Empty>
  );
}

function Waiting({ ticket }: { ticket: Ticket }) {
  const waited = useNow() - ticket.since;
  const [run] = useTask();
  const leaveFor = (next: () => unknown) => run(() => socket.request("queue.leave", {}).then(next));
  const { others, ruleset, level } = ticket;
  return (
    <div className="panel centred">
      <Sonar large />
      <h2>{t("queue.looking")}</h2>
      <p className="queue-wait stencil" role="timer" aria-label={t("queue.waited")}>
        {clockText(waited - 999)}
      </p>
      <div className="stack centred" role="status">
        <p className="aside">
          {others === 0 ? t("queue.alone") : t("queue.others", { count: others })}
        </p>
        {waited >= OFFER_CPU_AFTER_MS && (
          <>
            <p>{t("queue.cpu.offer", { level: levelName(level) })}</p>
            <Button
              look="primary"
              icon="chip"
              onClick={() => leaveFor(() => playCpu(ruleset, level, true))}
            >
              {t("queue.cpu.accept")}
            </Button>
          </>
        )}
      </div>
      <div className="cluster centred">
        <NotifyButton />
        <Button onClick={() => leaveFor(() => navigate("/", { replace: true }))}>
          {t("common.cancel")}
        </Button>
      </div>
    </div>
  );
}
