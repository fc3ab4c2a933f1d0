import { useState } from "react";
import { useMe } from "../client/appState";
import { Button, IconButton } from "../design/Button";
import { PlayerName } from "../design/PlayerName";
import { Panel } from "../design/Screen";
import { Loaded } from "../design/States";
import { usePrompt } from "../design/usePrompt";
import { apiUrl } from "../protocol/requests";
import type { Player, Tournament, TournamentStanding } from "../protocol/values";
import { nameText } from "../rules/words";
import { numberText, signed } from "../text/format";
import { lookup, t } from "../text/messages";
import { removePrompt } from "./OrganiserTools";
import { Pager } from "./Pager";
import type { Shown } from "./TournamentPage";
import { useLive, usePager } from "./useLive";

const PAGE = 20;

/** The standings, which can also be read as a cross-table. Before the start it lists the entrants. */
export function EntrantTable({ tournament, reload }: Shown) {
  const { id, revision, round, format, status } = tournament;
  const pager = usePager();
  const [crossed, setCrossed] = useState(false);
  const [ask, dialog] = usePrompt();
  const page = useLive(
    apiUrl("GET /tournaments/{id}/standings", { id, query: { limit: PAGE, ...pager.query } }),
    revision,
  );
  const title = t(round > 0 ? "tournament.standings" : "tournament.entrantList");
  const removable = tournament.mayOrganise && (status === "open" || status === "running");
  const crossable = round > 0 && (format === "round-robin" || format === "swiss");
  return (
    <Panel
      title={title}
      aside={
        crossable && (
          <Button look="small quiet" aria-pressed={crossed} onClick={() => setCrossed(!crossed)}>
            {t("tournament.crossTable")}
          </Button>
        )
      }
    >
      <Loaded resource={page} what="tournament">
        {({ items, next }) => (
          <>
            {items.length === 0 ? (
              <p className="aside">{t("tournament.nobodyYet")}</p>
            ) : crossed ? (
              <CrossTable tournament={tournament} lines={items} />
            ) : (
              <ScoreTable
                tournament={tournament}
                lines={items}
                onRemove={removable ? (player) => ask(removePrompt(id, player, reload)) : undefined}
              />
            )}
            <Pager pager={pager} next={next} />
          </>
        )}
      </Loaded>
      {dialog}
    </Panel>
  );
}

interface Props {
  tournament: Tournament;
  lines: readonly TournamentStanding[];
}

export function ScoreTable({
  tournament,
  lines,
  onRemove,
}: Props & { onRemove?(player: Player): void }) {
  const me = useMe();
  const scored = tournament.round > 0;
  const swiss = tournament.format === "swiss";
  return (
    <table className="score-table">
      <thead>
        <tr>
          <th scope="col">{t("tournament.column.rank")}</th>
          <th scope="col" className="who">
            {t("tournament.column.player")}
          </th>
          {scored && (
            <>
              <th scope="col">{t("tournament.column.points")}</th>
              <th scope="col">
                <abbr title={t(swiss ? "tournament.buchholz" : "tournament.sonnebornBerger")}>
                  {t(swiss ? "tournament.column.buchholz" : "tournament.column.sonnebornBerger")}
                </abbr>
              </th>
              <th scope="col" className="shots">
                {t("tournament.column.shots")}
              </th>
            </>
          )}
          {onRemove && <td />}
        </tr>
      </thead>
      <tbody>
        {lines.map(({ rank, player, points, tieBreak, meanShots, status }) => (
          <tr key={player.id} className={player.id === me?.id ? "mine" : undefined}>
            <td>{numberText(rank)}</td>
            <th scope="row" className="who">
              <PlayerName player={player} />
              {status !== "active" && (
                <span className="aside">
                  {lookup(
                    `tournament.entry.${status === "withdrawn" && tournament.format === "arena" ? "paused" : status}`,
                  )}
                </span>
              )}
            </th>
            {scored && (
              <>
                <td className="points">{numberText(points)}</td>
                <td>{numberText(tieBreak, tieBreak % 1 ? 1 : 0)}</td>
                <td className="shots">{meanShots === null ? "–" : numberText(meanShots, 1)}</td>
              </>
            )}
            {onRemove && (
              <td className="tool">
                {status !== "removed" && (
                  <IconButton
                    icon="close"
                    label={t("organise.remove.named", { name: nameText(player) })}
                    onClick={() => onRemove(player)}
                  />
                )}
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A round robin has a column for each opponent's rank, and a Swiss one for each round. */
function CrossTable({ tournament, lines }: Props) {
  const me = useMe();
  const swiss = tournament.format === "swiss";
  const columns = Array.from(
    { length: swiss ? tournament.round : tournament.entrants },
    (_, index) => index + 1,
  );
  return (
    <>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <section className="sideways" tabIndex={0} aria-label={t("tournament.crossTable")}>
        <table className="score-table cross-table">
          <thead>
            <tr>
              <th scope="col" className="who">
                {t("tournament.column.player")}
              </th>
              {columns.map((column) => (
                <th scope="col" key={column}>
                  {numberText(column)}
                </th>
              ))}
              <th scope="col">{t("tournament.column.points")}</th>
            </tr>
          </thead>
          <tbody>
            {lines.map(({ rank, player, points, results }) => (
              <tr key={player.id} className={player.id === me?.id ? "mine" : undefined}>
                <th scope="row" className="who">
                  <span className="aside">{numberText(rank)}</span> <bdi>{nameText(player)}</bdi>
                </th>
                {columns.map((column) => (
                  <td key={column} className={!swiss && column === rank ? "self" : undefined}>
                    {results
                      .filter((each) => (swiss ? each.round : each.opponent) === column)
                      .map(({ round, opponent, won }) => (
                        <span key={round} className={won ? "good" : "bad"}>
                          {swiss && opponent !== null
                            ? signed(won ? opponent : -opponent)
                            : swiss
                              ? t("tournament.decision.bye")
                              : numberText(Number(won))}
                        </span>
                      ))}
                  </td>
                ))}
                <td className="points">{numberText(points)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </section>
      <p className="aside">
        {t(swiss ? "tournament.crossKey.swiss" : "tournament.crossKey.roundRobin")}
      </p>
    </>
  );
}
