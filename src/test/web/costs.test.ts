import type { GameEvent, MatchSummary } from "@app/protocol/values";
import { outcomeFor, unratedText } from "@app/records/matchWords";
import { abortCost, hintCost } from "@app/state/costs";
import type { Game } from "@app/state/games";
import { describe, expect, it } from "vitest";
import { ANCHOR, BOSUN, fired, gameAfter, shot, snapshot } from "./fixtures";

const CPU = { id: "cpu-line", name: "CPU Line", kind: "cpu" } as const;
const SEATED: GameEvent[] = [
  { kind: "seated", at: 0, seat: 0, player: ANCHOR },
  {
    kind: "seated",
    at: 0,
    seat: 1,
    player: CPU,
    level: "line",
    botVersion: 1,
    seedCommitment: "",
    memory: [],
  },
];
const MINE = fired(0, shot("A1"));
const THEIRS = fired(1, shot("A1"));
const HINT: GameEvent = { kind: "hinted", at: 0, seat: 0, hint: "peek" };

function cpuGame(...events: GameEvent[]): Game {
  return gameAfter(
    snapshot({
      status: "playing",
      assisted: events.includes(HINT),
      events: [...SEATED, ...events],
    }),
  ) as Game;
}

describe("the cost of a hint", () => {
  it("is the game's place on the board until I have fired", () => {
    expect(hintCost(cpuGame(THEIRS))).toContain("off every leaderboard");
  });

  it("is a loss once my shot has landed or is on its way", () => {
    const pending = [{ type: "game.fire" as const, turn: 1, cells: ["A1"] }];
    expect(hintCost(cpuGame(MINE))).toContain("count as a loss");
    expect(hintCost({ ...cpuGame(), pending })).toContain("count as a loss");
  });

  it("is nothing in practice, or after the first", () => {
    expect(hintCost({ ...cpuGame(MINE), practice: true })).toBe(false);
    expect(hintCost(cpuGame(MINE, HINT))).toBe(false);
  });
});

describe("the cost of aborting", () => {
  it("depends on whether the first hint or the first shot came first", () => {
    expect(abortCost(cpuGame(THEIRS))).toBe(false);
    expect(abortCost(cpuGame(MINE))).toContain("will count as a loss");
    expect(abortCost(cpuGame(MINE, HINT))).toContain("already counts as a loss");
    expect(abortCost(cpuGame(HINT, MINE))).toContain("without a result");
    expect(abortCost({ ...cpuGame(MINE), practice: true })).toContain("without a result");
  });
});

describe("a finished match", () => {
  const match = (change: Partial<MatchSummary>) =>
    ({ winner: 0, seats: [{ player: ANCHOR }, { player: BOSUN }], ...change }) as MatchSummary;

  it("is a loss in the history if it was forfeited, whoever sank whom", () => {
    expect(outcomeFor(match({ forfeited: true }), 0)).toBe("lost");
    expect(outcomeFor(match({ forfeited: true, winner: null }), 0)).toBe("lost");
    expect(outcomeFor(match({ winner: null }), 0)).toBe("void");
    expect(outcomeFor(match({}), 0)).toBe("won");
  });

  it("says why it counted for less", () => {
    expect(unratedText(match({ unratedReason: "quick-wins" }))).toContain("three times a week");
    expect(unratedText(match({ assisted: true, forfeited: true }))).toContain("counts as a loss");
    expect(unratedText(match({ assisted: true, practice: true }))).toContain("practice");
  });
});
