import { useId } from "react";
import { usePagedList, useResource } from "../client/useResource";
import { useSteady } from "../client/useSteady";
import { PagedRows } from "../design/PagedRows";
import { Figures } from "../design/Screen";
import { Loaded } from "../design/States";
import { apiUrl } from "../protocol/requests";
import type { Comparison, GameCounts, Player, PlayInRuleset } from "../protocol/values";
import { MatchRow } from "../records/MatchRow";
import { rulesetName } from "../rules/words";
import { factsText, numberText, percent } from "../text/format";
import { labelled, t } from "../text/messages";
import { Subject } from "./Subject";
import { useReloadOn } from "./useReloadOn";

const PAGE_SIZE = 10;

/** The facts about a player's rated games. No figure is marked as suspicious. */
export function RatedPlay({ player, revision }: { player: Player; revision: string }) {
  const route = { name: player.id };
  const play = useSteady(useResource(apiUrl("GET /moderation/players/{name}/play", route)));
  const matches = useSteady(
    usePagedList(apiUrl("GET /moderation/players/{name}/matches", route), PAGE_SIZE),
  );
  useReloadOn(revision, play.reload);
  useReloadOn(revision, matches.reload);
  const none = <p className="aside">{t("dossier.noGames")}</p>;

  return (
    <>
      <h3 className="caption">{t("figure.ratedGames")}</h3>
      <Loaded resource={play} what="matches">
        {({ counts, opponents, rulesets }) =>
          counts.games === 0 ? (
            none
          ) : (
            <>
              <Figures
                figures={{
                  "figure.games": counts.games,
                  "figure.wins": counts.wins,
                  "figure.losses": counts.losses,
                  "play.endedEarly": percent(counts.endedEarly / counts.games),
                  "play.private": counts.privateGames,
                  "play.annulled": counts.annulled,
                }}
              />
              {rulesets.map((each) => (
                <Comparisons key={each.ruleset} play={each} />
              ))}
              <p className="aside">{t("play.explanation")}</p>
              <h3 className="caption">{t("play.opponents")}</h3>
              <ul className="rows" aria-label={t("play.opponents")}>
                {opponents.map((opponent) => (
                  <li key={opponent.player.id}>
                    <div className="grow">
                      <Subject player={opponent.player} />
                      <p className="aside">{countsText(opponent.counts)}</p>
                    </div>
                  </li>
                ))}
              </ul>
              <h3 className="caption">{t("play.matches")}</h3>
              <PagedRows list={matches} what="matches" label={t("play.matches")} empty={none}>
                {(match) => <MatchRow key={match.id} match={match} player={player} />}
              </PagedRows>
            </>
          )
        }
      </Loaded>
    </>
  );
}

function countsText({ games, wins, losses, annulled, endedEarly }: GameCounts): string {
  return factsText([
    t("log.games", { count: games }),
    wins > 0 && t("play.count.won", { count: wins }),
    losses > 0 && t("play.count.lost", { count: losses }),
    annulled > 0 && t("play.count.annulled", { count: annulled }),
    endedEarly > 0 && t("play.count.early", { count: endedEarly }),
  ]);
}

const seconds = (value: number) => numberText(value, value < 1 ? 2 : 1);

function Comparisons({ play }: { play: PlayInRuleset }) {
  const title = useId();
  const rows = labelled<[Comparison, (value: number) => string]>({
    "play.endedEarly": [play.endedEarly, percent],
    "play.accuracy": [play.accuracy, percent],
    "play.secondsAShot": [play.secondsAShot, seconds],
  });
  return (
    <table className="comparisons" aria-labelledby={title}>
      <thead>
        <tr>
          <th id={title} scope="col">
            {rulesetName(play.ruleset)}
          </th>
          <th scope="col">{t("play.own", { count: play.games })}</th>
          <th scope="col">{t("play.others", { count: play.people })}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(({ key, label, value: [{ own, low, median, high }, text] }) => (
          <tr key={key}>
            <th scope="row">{label}</th>
            <td>{own === null ? t("play.noFigure") : <strong>{text(own)}</strong>}</td>
            <td>
              {low === null || median === null || high === null
                ? t("play.noFigure")
                : t("play.range", { median: text(median), low: text(low), high: text(high) })}
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
