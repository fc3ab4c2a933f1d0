import { preferences } from "../client/preferences";
import { setQuery, useQuery } from "../client/router";
import { Choice } from "../design/Choice";
import { Link } from "../design/Link";
import { Screen } from "../design/Screen";
import { Empty } from "../design/States";
import { apiUrl } from "../protocol/requests";
import type { CpuEntry, RatedEntry } from "../protocol/values";
import { rulesetOr } from "../rules/rulesets";
import { ratingText } from "../rules/words";
import { LevelPicker, RulesetPicker } from "../setup/pickers";
import { percent } from "../text/format";
import { t } from "../text/messages";
import { rich } from "../text/rich";
import { type Columns, Standings } from "./Standings";

const BOARDS = [
  { value: "all", label: "leaderboard.all" },
  { value: "month", label: "leaderboard.month" },
  { value: "cpu", label: "leaderboard.cpu" },
  { value: "bots", label: "leaderboard.bots" },
] as const;

const RATED_COLUMNS: Columns<RatedEntry> = {
  "figure.rating": ({ rating, provisional }) => (
    <strong>
      {provisional
        ? rich("leaderboard.provisional", {
            rating: ratingText(rating, true),
            unseen: <span className="unseen" />,
          })
        : ratingText(rating)}
    </strong>
  ),
  "figure.games": (entry) => entry.games,
  "figure.wins": (entry) => entry.wins,
};

const CPU_COLUMNS: Columns<CpuEntry> = {
  "figure.wins": (entry) => <strong>{entry.wins}</strong>,
  "figure.winRate": (entry) => percent(entry.winRate),
  "figure.fewestShots": (entry) => entry.fewestShots ?? "–",
};

export function LeaderboardPage() {
  const query = useQuery();
  const board = BOARDS.find(({ value }) => value === query.get("board"))?.value ?? "all";
  const ruleset = rulesetOr(query.get("ruleset")).id;
  const level = query.get("level") ?? preferences.get().cpu.level;
  return (
    <Screen title={t("leaderboard.title")} width="medium">
      <div className="columns filters">
        <Choice
          legend={t("leaderboard.board")}
          options={BOARDS.map(({ value, label }) => ({ value, label: t(label) }))}
          value={board}
          onChange={(board) => setQuery({ board })}
        />
        <RulesetPicker value={ruleset} onChange={(ruleset) => setQuery({ ruleset })} />
      </div>
      {board === "cpu" ? (
        <>
          <LevelPicker brief value={level} onChange={(level) => setQuery({ level })} />
          <Standings
            route={apiUrl("GET /leaderboard/cpu", { query: { level, ruleset } })}
            columns={CPU_COLUMNS}
            footnote={t("leaderboard.cpuNote")}
            empty={
              <Empty
                title={t("leaderboard.noCpuGames.title")}
                hint={t("leaderboard.noCpuGames.hint")}
              >
                <Link className="button primary" to="/new/cpu">
                  {t("common.playCpu")}
                </Link>
              </Empty>
            }
          />
        </>
      ) : (
        <Standings
          route={apiUrl("GET /leaderboard", {
            query: board === "bots" ? { ruleset, league: board } : { ruleset, period: board },
          })}
          columns={RATED_COLUMNS}
          footnote={t("leaderboard.ratedNote")}
          empty={
            board === "bots" ? (
              <Empty title={t("leaderboard.noBots.title")} hint={t("leaderboard.noBots.hint")}>
                <Link className="button primary" to="/account">
                  {t("common.createBot")}
                </Link>
              </Empty>
            ) : (
              <Empty title={t("leaderboard.noGames.title")} hint={t("leaderboard.noGames.hint")}>
                <Link className="button primary" to="/lobby">
                  {t("common.findOpponent")}
                </Link>
              </Empty>
            )
          }
        />
      )}
    </Screen>
  );
}
