import { useMemo } from "react";
import { witnessOf } from "../client/witnesses";
import { Icon } from "../design/Icon";
import type { GameEvent, RulesetId } from "../protocol/values";
import { cpuSeatsOf, endingOf } from "../rules/events";
import { judge } from "../rules/fairPlay";
import { RULESETS } from "../rules/rulesets";
import { sentences } from "../text/format";
import { t } from "../text/messages";

export function FairPlayBadge({
  game,
  ruleset,
  events,
}: {
  game: string;
  ruleset: RulesetId;
  events: readonly GameEvent[];
}) {
  const verdict = useMemo(() => {
    const ending = endingOf(events);
    return (
      ending && judge({ game, ruleset: RULESETS[ruleset], events, ending, seen: witnessOf(game) })
    );
  }, [game, ruleset, events]);

  if (verdict?.kind === "failed") {
    return (
      <p className="fair-play problem" role="alert">
        <strong className="cluster">
          <Icon name="warning" />
          {t("fairPlay.failed")}
        </strong>
        {verdict.fault}
      </p>
    );
  }
  if (!verdict || !events.some((event) => event.kind === "fired")) return null;
  const againstCpu = cpuSeatsOf(events).length > 0;
  return (
    <details className={`fair-play ${verdict.kind}`}>
      <summary>
        <Icon name="verified" />
        {t(`fairPlay.title.${againstCpu && verdict.kind === "verified" ? "cpu" : verdict.kind}`)}
      </summary>
      <p className="aside">
        {sentences([
          t(`fairPlay.detail.${verdict.kind}`),
          witnessOf(game).setBack && t("fairPlay.setBack"),
          againstCpu && t("fairPlay.cpu"),
        ])}
      </p>
    </details>
  );
}
