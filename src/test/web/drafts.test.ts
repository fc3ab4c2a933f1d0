import { draftOf, keepDraft } from "@app/client/drafts";
import { beforeEach, describe, expect, it, vi } from "vitest";

const aim = (turn: number) => ({ aim: { turn, cells: ["A1"] } });
const hostOf = (game: string | number) => ({ game: `g${game}`, you: 0 as const });

beforeEach(() => {
  const items = new Map<string, string>();
  vi.stubGlobal("localStorage", { getItem: items.get.bind(items), setItem: items.set.bind(items) });
});

describe("drafts", () => {
  it("are kept apart for each game and seat, until they are forgotten", () => {
    keepDraft(hostOf(1), aim(1));
    keepDraft(hostOf(2), aim(2));
    expect(draftOf(hostOf(1))).toEqual(aim(1));
    expect(draftOf({ ...hostOf(1), you: 1 })).toEqual({});
    keepDraft(hostOf(1), null);
    expect([draftOf(hostOf(1)), draftOf(hostOf(2))]).toEqual([{}, aim(2)]);
  });

  it("number at most 40, of which the longest untouched goes first", () => {
    for (let game = 0; game < 40; game++) keepDraft(hostOf(game), aim(game));
    keepDraft(hostOf(0), aim(7));
    keepDraft(hostOf("new"), aim(1));
    expect([0, 1, 2].map((game) => draftOf(hostOf(game)))).toEqual([aim(7), {}, aim(2)]);
  });
});
