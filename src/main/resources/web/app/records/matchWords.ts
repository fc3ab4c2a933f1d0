import type { MatchSeat, MatchSummary } from "../protocol/values";
import { lookup, t } from "../text/messages";

/** How the match went for a seat, as the totals count it. */
export function outcomeFor(match: MatchSummary, seat: number): "won" | "lost" | "void" {
  if (isAnnulled(match)) return "void";
  if (match.forfeited) return "lost";
  return match.winner === null ? "void" : match.winner === seat ? "won" : "lost";
}

export const isAnnulled = (match: MatchSummary) => match.unratedReason === "annulled";

/** Whether the limits on quick games kept its winner from gaining rating. */
export function isOverLimit({ unratedReason }: MatchSummary): boolean {
  return unratedReason === "quick-wins" || unratedReason === "repeated";
}

/** Whether it counted for less than its terms and its ending suggest. */
export function isDiscounted(match: MatchSummary): boolean {
  return (
    isOverLimit(match) ||
    isAnnulled(match) ||
    match.assisted ||
    !!match.practice ||
    !!match.forfeited
  );
}

export function unratedText({
  assisted,
  practice,
  forfeited,
  unratedReason,
}: MatchSummary): string {
  if (practice) return t("unrated.practice");
  if (forfeited) return t(assisted ? "unrated.hintLoss" : "unrated.abortLoss");
  if (assisted) return t("unrated.assisted");
  return lookup(`unrated.because.${unratedReason}`) ?? t("unrated.plain");
}

/** Rounded first, so that the change agrees with the two ratings as shown. */
export function ratingChange(seat?: MatchSeat): { after: number; change: number } | null {
  if (typeof seat?.ratingBefore !== "number" || typeof seat.ratingAfter !== "number") return null;
  const after = Math.round(seat.ratingAfter);
  return { after, change: after - Math.round(seat.ratingBefore) };
}
