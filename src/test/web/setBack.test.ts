import type { GameEvent } from "@app/protocol/values";
import { NOTHING_SEEN, observe, rewind } from "@app/rules/witness";
import { describe, expect, it } from "vitest";
import { FLEET, fired, GAME, gameAfter, HELLO, shot, snapshot, stateAfter } from "./fixtures";

const placed = (seat: 0 | 1, commitment: string): GameEvent => ({
  kind: "placed",
  at: 0,
  seat,
  commitment,
});
const PLACED = [...snapshot().events, placed(1, "theirs"), placed(0, "mine")];
const playing = (...cells: string[]) =>
  snapshot({
    status: "playing",
    events: [...PLACED, ...cells.map((cell) => fired(0, shot(cell)))],
  });

describe("a set-back", () => {
  it("is counted when the server says so", () => {
    expect(gameAfter({ ...playing("A1"), setBack: true }).setBacks).toBe(1);
  });

  it("is noticed after a reconnection, whether shots are missing or different", () => {
    expect(gameAfter(playing("A1", "A2"), HELLO, playing("A1")).setBacks).toBe(1);
    expect(gameAfter(playing("A1", "A2"), HELLO, playing("A1", "B2", "B3")).setBacks).toBe(1);
  });

  it("is not seen in a game that has only moved on", () => {
    expect(gameAfter(playing("A1"), HELLO, playing("A1"), playing("A1", "A2")).setBacks).toBe(0);
  });

  it("frees the witness of the undone shots, but not of a fleet that is still placed", () => {
    const seen = observe(NOTHING_SEEN, { ...playing("A1", "A2"), fleet: FLEET });
    const swapped = [...snapshot().events, placed(1, "moved")];

    expect(rewind(seen, playing("A1").events)).toEqual({
      ...seen,
      shots: ["0 A1 miss"],
      setBack: true,
    });
    expect(rewind(seen, swapped)).toMatchObject({ fleetCommitments: { 1: "theirs" }, shots: [] });
    expect(rewind(seen, swapped).fleets).toEqual({});
  });
});

describe("a game that is gone", () => {
  const gone = { type: "game.gone", game: GAME, reason: "unreadable" } as const;

  it("leaves only its reason", () => {
    const state = stateAfter(playing("A1"), gone);
    expect([state.games, state.gone]).toEqual([{}, { [GAME]: "unreadable" }]);
  });

  it("can come back", () => {
    expect(stateAfter(playing("A1"), gone, playing("A1")).gone).toEqual({});
  });
});
