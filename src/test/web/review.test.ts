import type { AnalysedShot } from "@app/protocol/values";
import { commentary } from "@app/replay/commentary";
import { ALL_CELLS } from "@app/rules/cells";
import { describe, expect, it } from "vitest";

describe("a replay's commentary", () => {
  const chances: Record<string, number> = { A1: 0.3, B1: 0.2, C1: 0.204, D1: 0.08 };
  const heat = ALL_CELLS.map((cell) => chances[cell] ?? 0);

  function comments(...volley: string[]): string[] {
    const shots = volley.map(
      (cell) =>
        ({
          seat: 0,
          turn: 1,
          cell,
          result: "miss",
          chance: chances[cell],
          heat,
        }) as unknown as AnalysedShot,
    );
    return shots.map((shot, index) => commentary("Ann", shot, shots, index));
  }

  it("names the best cell that was passed over", () => {
    expect(comments("D1")).toEqual(["Ann misses at D1 (8% chance). A1 had 30%."]);
    expect(comments("D1", "A1")[0]).toBe("Ann misses at D1 (8% chance). C1 had 20%.");
  });

  it("says that none was better only of the best cell of a salvo", () => {
    expect(comments("A1", "B1")).toEqual([
      "Ann misses at A1 (30% chance). None was better.",
      "Ann misses at B1 (20% chance). Every better cell was in this salvo too.",
    ]);
  });
});
