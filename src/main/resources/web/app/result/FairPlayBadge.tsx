import { useMemo } from "react";
import { witnessOf } from "../client/witnesses";
import { Icon } from "../design/Icon";
import type { GameEvent, RulesetId } from "../protocol/values";
import { cpuSeatsOf, endingOf } from "../rules/events";
import { judge } from "../rules/fairPlay";
import { RULESETS } from "../rules/rulesets";

const WORDS = {
  verified: {
    title: "Fair play verified",
    detail:
      "This browser kept the commitments it saw during play. The revealed fleets match them, so no ship has moved since, and every shot's result was true.",
  },
  consistent: {
    title: "Record is consistent",
    detail:
      "The fleets match the record's commitments and every shot's result. This browser did not see the game being played, so it cannot vouch that those commitments came first.",
  },
};

const CPU_DETAIL =
  " The CPU's seed matches too. To replay its shots from that seed, give the record to the verify command.";

const SET_BACK_DETAIL =
  " The server set this game back during play. The moves that it undid are not in the record, and were not checked.";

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
          Fair play check failed
        </strong>
        {verdict.fault}
      </p>
    );
  }
  if (!verdict || !events.some((event) => event.kind === "fired")) return null;
  const { title, detail } = WORDS[verdict.kind];
  return (
    <details className={`fair-play ${verdict.kind}`}>
      <summary>
        <Icon name="verified" />
        {title}
      </summary>
      <p className="aside">
        {detail}
        {witnessOf(game).setBack && SET_BACK_DETAIL}
        {cpuSeatsOf(events).length > 0 && CPU_DETAIL}
      </p>
    </details>
  );
}
