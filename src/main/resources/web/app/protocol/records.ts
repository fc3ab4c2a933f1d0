/** What the HTTP routes of docs/protocol.md answer. */
import type { Cell, GameEvent, Player, RulesetId, Seat, Shot, Terms } from "./values";

export interface Page<T> {
  items: readonly T[];
  next: string | null;
  /** On a leaderboard, the caller's own entry. */
  me?: T | null;
}

export interface Bot {
  level: string;
  description: string;
}

export interface Invitation extends Terms {
  game: string;
  code: string;
  link: string;
  host: Player;
  open: boolean;
  private: boolean;
}

export interface Standing {
  rank: number;
  rating: number;
  deviation: number;
  provisional: boolean;
  games: number;
  wins: number;
}

export interface RatedEntry extends Standing {
  player: Player;
}

export interface CpuEntry {
  rank: number;
  player: Player;
  games: number;
  wins: number;
  winRate: number;
  fewestShots: number | null;
}

export interface Score {
  games: number;
  wins: number;
  losses: number;
}

export interface Tally extends Score {
  averageShotsToWin: number | null;
  streak: number;
  bestStreak: number;
}

export interface Profile {
  player: Player;
  online: boolean;
  createdAt: number;
  ratings: readonly (Standing & { ruleset: RulesetId })[];
  people: Tally;
  cpu: Tally;
}

export interface RatingPoint {
  at: number;
  rating: number;
}

export interface MatchSeat {
  player: Player;
  shots: number;
  ratingBefore?: number | null;
  ratingAfter?: number | null;
}

export interface MatchSummary extends Terms {
  id: string;
  assisted: boolean;
  unratedReason: string | null;
  winner: Seat | null;
  reason: string;
  endedAt: number;
  seats: readonly MatchSeat[];
}

export interface MatchRecord extends MatchSummary {
  events: readonly GameEvent[];
}

export interface AnalysedShot {
  seat: Seat;
  cell: Cell;
  result: Shot["result"];
  chance: number;
  best: Cell;
  bestChance: number;
  heat: readonly number[];
}

export interface SeatAnalysis {
  shots: number;
  hits: number;
  accuracy: number;
  expectedHits: number;
  luck: number;
  levels: readonly { level: string; shots: number }[];
}

export interface Analysis {
  seats: readonly (SeatAnalysis | null)[];
  shots: readonly AnalysedShot[];
}

export interface Exhibition {
  match: MatchRecord;
  analysis: Analysis;
}
