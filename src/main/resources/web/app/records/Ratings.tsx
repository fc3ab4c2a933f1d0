import { setQuery, useQuery } from "../client/router";
import { useResource } from "../client/useResource";
import { Choice } from "../design/Choice";
import { Figures, Panel } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { path } from "../protocol/http";
import type { Page, Profile, RatingPoint } from "../protocol/records";
import { rulesetOr } from "../rules/rulesets";
import { ratingText } from "../rules/words";
import { RatingChart } from "./RatingChart";

/** A player's standing in each ruleset they have played for a rating, and how it came about. */
export function Ratings({ profile: { player, ratings } }: { profile: Profile }) {
  const wanted = useQuery().get("ruleset");
  const shown = ratings.find(({ ruleset }) => ruleset === wanted) ?? ratings[0];
  const history = useResource<Page<RatingPoint>>(
    shown ? path`/players/${player.name}/ratings?ruleset=${shown.ruleset}&limit=100` : null,
  );
  if (!shown) {
    return (
      <Panel title="Rating">
        <Empty
          title="No rating yet"
          hint="It starts with the first rated game, which takes two accounts."
        />
      </Panel>
    );
  }
  const options = ratings.map(({ ruleset }) => ({
    value: ruleset,
    label: rulesetOr(ruleset).name,
  }));
  return (
    <Panel title="Rating" aside={<span className="tag">{rulesetOr(shown.ruleset).name}</span>}>
      {options.length > 1 && (
        <Choice
          legend="Rules"
          options={options}
          value={shown.ruleset}
          onChange={(ruleset) => setQuery({ ruleset })}
        />
      )}
      <Figures
        figures={{
          [shown.provisional ? "Provisional" : "Rating"]: ratingText(
            shown.rating,
            shown.provisional,
          ),
          Rank: shown.rank,
          "Rated games": shown.games,
        }}
      />
      <Loaded resource={history} what="the rating chart">
        {({ items, next }) => <RatingChart games={[...items].reverse()} fromStart={!next} />}
      </Loaded>
    </Panel>
  );
}
