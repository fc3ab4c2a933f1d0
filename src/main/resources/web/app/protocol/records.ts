/** What the routes for players and finished games answer. */
import type { NextCursor } from "./generated";

export type {
  AnalysedShot,
  Analysis,
  CpuEntry,
  CpuLevel as Bot,
  Exhibition,
  Invitation,
  MatchRecord,
  MatchSeat,
  MatchSummary,
  Profile,
  RatedEntry,
  RatingPoint,
  Score,
  SeatAnalysis,
  Totals as Tally,
} from "./generated";

/** The shape that every list has. */
export interface Page<T> {
  items: readonly T[];
  next: NextCursor;
  /** On a leaderboard, the caller's own entry. */
  me?: T | null;
}
