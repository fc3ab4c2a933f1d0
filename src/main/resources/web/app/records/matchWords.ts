import type { MatchSeat, MatchSummary } from "../protocol/records";

const UNRATED: Record<string, string> = {
  cpu: "Games against the CPU are not rated.",
  guest: "Not rated, because a guest played.",
  casual: "Not rated, because it was a casual game.",
  aborted: "An aborted game is not rated.",
  repeated: "Not rated: too many quick games have ended this way between you two.",
};

export function unratedText({ assisted, unratedReason }: MatchSummary): string {
  if (assisted) return "A hint was taken, so this game is on no leaderboard.";
  return UNRATED[unratedReason ?? ""] ?? "Not rated.";
}

/** Rounded first, so that the change agrees with the two ratings as shown. */
export function ratingChange(seat?: MatchSeat): { after: number; change: number } | null {
  if (typeof seat?.ratingBefore !== "number" || typeof seat.ratingAfter !== "number") return null;
  const after = Math.round(seat.ratingAfter);
  return { after, change: after - Math.round(seat.ratingBefore) };
}
