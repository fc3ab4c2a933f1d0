import { setQuery, useQuery } from "../client/router";
import { useResource } from "../client/useResource";
import { Choice } from "../design/Choice";
import { Figures, Panel } from "../design/Screen";
import { Empty, Loaded } from "../design/States";
import { apiUrl } from "../protocol/requests";
import type { Profile } from "../protocol/values";
import { ratingText, rulesetName } from "../rules/words";
import { t } from "../text/messages";
import { RatingChart } from "./RatingChart";

/** A player's standing in each ruleset they have played for a rating, and how it came about. */
export function Ratings({ profile }: { profile: Profile }) {
  const { player, unranked = [] } = profile;
  const ratings = [...profile.ratings, ...unranked.map((each) => ({ ...each, rank: null }))];
  const wanted = useQuery().get("ruleset");
  const shown = ratings.find(({ ruleset }) => ruleset === wanted) ?? ratings[0];
  const history = useResource(
    shown
      ? apiUrl("GET /players/{name}/ratings", {
          name: player.id,
          query: { ruleset: shown.ruleset, limit: 100 },
        })
      : null,
  );
  if (!shown) {
    return (
      <Panel title={t("rating.title")}>
        <Empty title={t("rating.empty.title")} hint={t("rating.empty.hint")} />
      </Panel>
    );
  }
  const options = ratings.map(({ ruleset }) => ({
    value: ruleset,
    label: rulesetName(ruleset),
  }));
  return (
    <Panel
      title={t("rating.title")}
      aside={<span className="tag">{rulesetName(shown.ruleset)}</span>}
    >
      {options.length > 1 && (
        <Choice
          legend={t("setup.rules")}
          options={options}
          value={shown.ruleset}
          onChange={(ruleset) => setQuery({ ruleset })}
        />
      )}
      <Figures
        figures={{
          [shown.provisional ? "figure.provisional" : "figure.rating"]: ratingText(
            shown.rating,
            shown.provisional,
          ),
          "figure.rank": shown.rank ?? t("play.noFigure"),
          "figure.ratedGames": shown.games,
        }}
      />
      {shown.rank === null && <p className="aside">{t("rating.unranked")}</p>}
      <Loaded resource={history} what="ratingChart">
        {({ items, next }) => <RatingChart games={[...items].reverse()} fromStart={!next} />}
      </Loaded>
    </Panel>
  );
}
