import { isLegalFleet, randomFleet, shipAt } from "@app/rules/fleet";
import { ALL_RULESETS, RULESETS, type Ruleset } from "@app/rules/rulesets";
import {
  type Placing,
  type PlacingAction,
  previewAt,
  reducePlacing,
  startPlacing,
} from "@app/state/placing";
import { describe, expect, it } from "vitest";

const press = (cell: string): PlacingAction => ({ type: "press", cell });
const pick = (ship: number, grip = 0): PlacingAction => ({ type: "pick", ship, grip });
const TURN: PlacingAction = { type: "turn" };
const RELEASE: PlacingAction = { type: "release" };

function after(actions: PlacingAction[], ruleset: Ruleset = RULESETS.classic): Placing {
  return actions.reduce(
    reducePlacing,
    startPlacing(
      ruleset,
      ruleset.fleet.map(() => null),
    ),
  );
}

function placed(state: Placing): string[] {
  return state.berths.flatMap((berth) => (berth ? Object.values(shipAt(berth)).join(" ") : []));
}

describe("placing", () => {
  it("hands over each ship in turn", () => {
    const state = after([press("A1"), TURN, press("J3")]);
    expect(placed(state)).toEqual(["carrier A1 across", "battleship J3 down"]);
    expect(state).toMatchObject({ holding: true, selected: 2 });
  });

  it.each([
    ["classic", [press("G1")], "The carrier would run off the grid."],
    ["classic", [press("A2"), TURN, press("C1")], "The battleship would cross the carrier."],
    [
      "sea-battle",
      [press("A1"), press("E2")],
      "The cruiser would touch the battleship, and ships must lie apart.",
    ],
  ] as const)("in %s refuses a bad place and says why", (id, actions, text) => {
    const state = after([...actions], RULESETS[id]);
    expect(state.report).toEqual({ text, refused: true });
    expect(state.berths).toEqual(after(actions.slice(0, -1), RULESETS[id]).berths);
  });

  it("lets ships touch in classic", () => {
    expect(placed(after([press("A1"), press("A2")]))).toHaveLength(2);
  });

  it("previews a ship by the cell it is held at, even past the edge", () => {
    const held = after([pick(0, 2)]);
    expect(previewAt(held, "C5")).toMatchObject({ berth: { x: 0, y: 4 }, fault: null });
    expect(previewAt(held, "B5")).toMatchObject({
      berth: { x: -1 },
      fault: { kind: "offGrid" },
    });
  });

  it("moves a placed ship, also onto its own cells", () => {
    expect(placed(after([press("A1"), RELEASE, press("C1"), press("D1")]))).toEqual([
      "carrier B1 across",
    ]);
  });

  it.each(["J1", null])("leaves a ship where it was when it is dropped at %s", (cell) => {
    const state = after([press("A1"), pick(0), { type: "drop", cell }]);
    expect(placed(state)).toEqual(["carrier A1 across"]);
    expect(state).toMatchObject({ holding: false, report: { refused: true } });
  });

  it("turns a picked ship where it lies, sliding it to fit", () => {
    expect(placed(after([press("A10"), pick(0), TURN]))).toEqual(["carrier A6 down"]);
  });

  it("refuses to turn a ship that is hemmed in", () => {
    const state = after([press("A2"), press("A1"), pick(1), TURN]);
    expect(state.report?.text).toBe("The battleship has no room to turn there.");
    expect(placed(state)).toContain("battleship A1 across");
  });

  it("turns only the preview while a ship hovers", () => {
    const state = after([press("A1"), pick(0), { type: "point", cell: "E5" }, TURN]);
    expect(placed(state)).toEqual(["carrier A1 across"]);
    expect(previewAt(state, "E5")?.berth.direction).toBe("down");
  });

  it("clears every ship back to the dock", () => {
    const berths = randomFleet(RULESETS.classic);
    expect(placed(after([{ type: "arrange", berths }]))).toHaveLength(5);
    expect(placed(after([{ type: "arrange", berths }, { type: "clear" }]))).toEqual([]);
  });

  it("reports a boat as across, as the server does", () => {
    expect(placed(after([TURN, pick(9), press("C3")], RULESETS["sea-battle"]))).toEqual([
      "boat C3 across",
    ]);
  });

  it.each(ALL_RULESETS)("draws legal and varied fleets in $id", (ruleset) => {
    const fleets = Array.from({ length: 20 }, () => randomFleet(ruleset).map(shipAt));
    expect(fleets.filter((fleet) => !isLegalFleet(ruleset, fleet))).toEqual([]);
    expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).toBeGreaterThan(18);
  });
});
