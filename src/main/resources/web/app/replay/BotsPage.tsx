import { useEffect } from "react";
import { setQuery, useQuery } from "../client/router";
import { useResource } from "../client/useResource";
import { Button } from "../design/Button";
import { Panel, Screen } from "../design/Screen";
import { Loaded } from "../design/States";
import { apiUrl } from "../protocol/requests";
import { rulesetOr } from "../rules/rulesets";
import { LevelPicker, RulesetPicker } from "../setup/pickers";
import { t } from "../text/messages";
import { Replay } from "./Replay";
import { Report } from "./Report";

const newSeed = () => String(Math.floor(Math.random() * 1e9));

/** The seed is in the address, so that a reload or a link shows the same game. */
export function BotsPage() {
  const query = useQuery();
  const ruleset = rulesetOr(query.get("ruleset")).id;
  const first = query.get("first") ?? "density";
  const second = query.get("second") ?? "admiral";
  const seed = query.get("seed");
  const route = seed
    ? apiUrl("GET /exhibition", { query: { ruleset, first, second, seed } })
    : null;
  const exhibition = useResource(route);
  const restart = (change: Record<string, string>) => setQuery({ ...change, shot: "0" });
  const calm = matchMedia("(prefers-reduced-motion: reduce)").matches;

  useEffect(() => {
    if (!seed) setQuery({ seed: newSeed() }, { replace: true });
  }, [seed]);

  return (
    <Screen title={t("common.watchBots")} lead={t("exhibition.lead")}>
      <div className="exhibition">
        <Loaded resource={exhibition} what="game">
          {({ match, analysis }) => (
            <Replay key={route} match={match} analysis={analysis} autoplay={!calm} />
          )}
        </Loaded>
      </div>
      <Panel
        title={t("exhibition.choose")}
        aside={
          <Button icon="dice" onClick={() => restart({ seed: newSeed() })}>
            {t("exhibition.newGame")}
          </Button>
        }
      >
        <div className="columns">
          <LevelPicker
            legend={t("exhibition.first")}
            value={first}
            onChange={(first) => restart({ first })}
          />
          <LevelPicker
            legend={t("exhibition.second")}
            value={second}
            onChange={(second) => restart({ second })}
          />
        </div>
        <RulesetPicker value={ruleset} onChange={(ruleset) => restart({ ruleset })} />
      </Panel>
      {exhibition.value && <Report {...exhibition.value} />}
    </Screen>
  );
}
