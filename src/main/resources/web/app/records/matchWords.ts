import type { MatchSeat, MatchSummary } from "../protocol/values";
import { lookup, t } from "../text/messages";

export function unratedText({ assisted, unratedReason }: MatchSummary): string {
  if (assisted) return t("unrated.assisted");
  return lookup(`unrated.because.${unratedReason}`) ?? t("unrated.plain");
}

/** Rounded first, so that the change agrees with the two ratings as shown. */
export function ratingChange(seat?: MatchSeat): { after: number; change: number } | null {
  if (typeof seat?.ratingBefore !== "number" || typeof seat.ratingAfter !== "number") return null;
  const after = Math.round(seat.ratingAfter);
  return { after, change: after - Math.round(seat.ratingBefore) };
}
