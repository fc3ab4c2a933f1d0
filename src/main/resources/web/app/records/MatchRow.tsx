import type { ReactNode } from "react";
import { Link } from "../design/Link";
import { PlayerName } from "../design/PlayerName";
import { path } from "../protocol/http";
import type { MatchSummary } from "../protocol/records";
import type { Player } from "../protocol/values";
import { rulesetOr } from "../rules/rulesets";
import { dateText, plural, signed } from "../rules/words";
import { ratingChange } from "./matchWords";

const ENDS: Record<string, string> = {
  resigned: "Resignation",
  timeout: "On time",
  aborted: "Aborted",
};

/** A finished match from one player's side. */
export function MatchRow({
  match,
  player,
  children,
}: {
  match: MatchSummary;
  player: Player;
  children?: ReactNode;
}) {
  const seat = match.seats.findIndex((each) => each.player.id === player.id);
  const [own, other] = [match.seats[seat], match.seats[1 - seat]];
  const outcome = match.winner === null ? "Void" : match.winner === seat ? "Won" : "Lost";
  const rating = ratingChange(own);
  const facts = [
    rulesetOr(match.ruleset).name,
    ENDS[match.reason] ?? plural(own?.shots ?? 0, "shot"),
    match.assisted && "Assisted",
    dateText(match.endedAt),
  ];
  return (
    <li>
      <span className={`outcome stencil ${outcome.toLowerCase()}`}>{outcome}</span>
      <div className="grow">
        <p className="cluster">
          {other ? <PlayerName player={other.player} /> : "Nobody joined"}
          {rating && (
            <strong className={rating.change < 0 ? "bad" : "good"}>{signed(rating.change)}</strong>
          )}
        </p>
        <p className="aside">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {other && (
        <Link className="button small quiet" to={path`/match/${match.id}`}>
          Replay
        </Link>
      )}
      {children}
    </li>
  );
}
