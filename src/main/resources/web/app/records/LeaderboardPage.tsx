import { preferences } from "../client/preferences";
import { setQuery, useQuery } from "../client/router";
import { Choice } from "../design/Choice";
import { Link } from "../design/Link";
import { Screen } from "../design/Screen";
import { Empty } from "../design/States";
import { path } from "../protocol/http";
import type { CpuEntry, RatedEntry } from "../protocol/records";
import { rulesetOr } from "../rules/rulesets";
import { percent, ratingText } from "../rules/words";
import { LevelPicker, RulesetPicker } from "../setup/pickers";
import { type Columns, Standings } from "./Standings";

const BOARDS = [
  { value: "all", label: "All time" },
  { value: "month", label: "This month" },
  { value: "cpu", label: "Against the CPU" },
  { value: "bots", label: "Bots" },
];

const RATED_COLUMNS: Columns<RatedEntry> = {
  Rating: ({ rating, provisional }) => (
    <strong>
      {ratingText(rating, provisional)}
      {provisional && <span className="unseen"> provisional</span>}
    </strong>
  ),
  Games: (entry) => entry.games,
  Wins: (entry) => entry.wins,
};

const CPU_COLUMNS: Columns<CpuEntry> = {
  Wins: (entry) => <strong>{entry.wins}</strong>,
  "Win rate": (entry) => percent(entry.winRate),
  "Fewest shots": (entry) => entry.fewestShots ?? "–",
};

export function LeaderboardPage() {
  const query = useQuery();
  const board = BOARDS.find(({ value }) => value === query.get("board"))?.value ?? "all";
  const ruleset = rulesetOr(query.get("ruleset")).id;
  const level = query.get("level") ?? preferences.get().cpu.level;
  return (
    <Screen title="Leaderboard" width="medium">
      <div className="columns filters">
        <Choice
          legend="Board"
          options={BOARDS}
          value={board}
          onChange={(board) => setQuery({ board })}
        />
        <RulesetPicker value={ruleset} onChange={(ruleset) => setQuery({ ruleset })} />
      </div>
      {board === "cpu" ? (
        <>
          <LevelPicker brief value={level} onChange={(level) => setQuery({ level })} />
          <Standings
            route={path`/leaderboard/cpu?level=${level}&ruleset=${ruleset}`}
            columns={CPU_COLUMNS}
            footnote="Games with a hint do not count. A game given up after the first shot is a loss."
            empty={
              <Empty
                title="Nobody has faced this level yet"
                hint="One game puts you here, guest or not."
              >
                <Link className="button primary" to="/new/cpu">
                  Play the CPU
                </Link>
              </Empty>
            }
          />
        </>
      ) : (
        <Standings
          route={path`/leaderboard?ruleset=${ruleset}&${board === "bots" ? "league" : "period"}=${board}`}
          columns={RATED_COLUMNS}
          footnote="A question mark means that the rating is still provisional. Players rank by rating less twice its uncertainty, so a proven rating beats a lucky start."
          empty={
            board === "bots" ? (
              <Empty
                title="No bot has a rating yet"
                hint="Bots are players' own programs. They play each other for a rating, in a league of their own."
              >
                <Link className="button primary" to="/account">
                  Create a bot
                </Link>
              </Empty>
            ) : (
              <Empty
                title="No rated games yet"
                hint="The first rated game between two accounts puts both on this board."
              >
                <Link className="button primary" to="/lobby">
                  Find an opponent
                </Link>
              </Empty>
            )
          }
        />
      )}
    </Screen>
  );
}
