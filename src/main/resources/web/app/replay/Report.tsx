import { PlayerName } from "../design/PlayerName";
import { Figures } from "../design/Screen";
import type { Analysis, MatchRecord, SeatAnalysis } from "../protocol/records";
import { type Player, SEATS } from "../protocol/values";
import { ratingChange } from "../records/matchWords";
import { capitalise, percent, ratingText, signed } from "../rules/words";

const MOST_SHOTS = 100;

/** How well and how luckily each seat shot. */
export function Report({ match, analysis }: { match: MatchRecord; analysis: Analysis }) {
  return (
    <div className="columns">
      {SEATS.map((seat) => {
        const [figures, record] = [analysis.seats[seat], match.seats[seat]];
        if (!figures || !record) return null;
        const rating = ratingChange(record);
        return (
          <section key={seat} className="panel">
            <div className="cluster spread">
              <h2 className="report-name">
                <PlayerName player={record.player} />
              </h2>
              <p className="cluster">
                {rating && (
                  <span className="aside">
                    {ratingText(rating.after)} ({signed(rating.change)})
                  </span>
                )}
                {match.winner === seat && <span className="tag urgent">Winner</span>}
              </p>
            </div>
            <Figures
              figures={{
                Shots: figures.shots,
                Accuracy: percent(figures.accuracy),
                Luck: signed(figures.luck, 1),
              }}
            />
            <p className="aside">
              Accuracy is how near each shot came to the best chance there was. Luck is hits above
              expectation: {figures.hits} landed, where {figures.expectedHits.toFixed(1)} were to be
              expected.
            </p>
            <Ladder
              player={record.player}
              figures={figures}
              finished={match.winner === seat && match.reason === "sunk"}
            />
          </section>
        );
      })}
    </div>
  );
}

function Ladder({
  player,
  figures,
  finished,
}: {
  player: Player;
  figures: SeatAnalysis;
  finished: boolean;
}) {
  const rungs = [
    { name: player.name, shots: figures.shots, own: true },
    ...figures.levels.map(({ level, shots }) => ({ name: capitalise(level), shots, own: false })),
  ];
  // An unfinished count is only a lower bound, so it is not ranked among the others.
  rungs.sort((a, b) =>
    finished ? a.shots - b.shots : Number(b.own) - Number(a.own) || a.shots - b.shots,
  );
  return (
    <div>
      <h3 className="caption">Shots to sink the same fleet</h3>
      <ol className="ladder">
        {rungs.map(({ name, shots, own }) => (
          <li key={`${own} ${name}`} className={own ? "own" : undefined}>
            <bdi>{name}</bdi>
            <span className="ladder-bar" style={{ width: percent(shots / MOST_SHOTS) }} />
            <span>
              {shots}
              {own && !finished && "+"}
            </span>
          </li>
        ))}
      </ol>
      {!finished && (
        <p className="aside">
          The game ended before <bdi>{player.name}</bdi> had sunk it all.
        </p>
      )}
    </div>
  );
}
