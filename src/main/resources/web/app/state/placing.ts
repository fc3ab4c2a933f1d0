import type { Cell, Direction } from "../protocol/values";
import { cellAt, type Point, pointOf } from "../rules/cells";
import { along, type Berth, type Fault, faultOf, pointsOf } from "../rules/fleet";
import type { Ruleset } from "../rules/rulesets";
import { shipTerm } from "../rules/words";
import { t } from "../text/messages";

/** A fleet being arranged. Mouse, touch and keyboard all come down to the same few actions. */
export interface Placing {
  ruleset: Ruleset;
  /** One entry for each hull of the ruleset: null while that ship is in the dock. */
  berths: readonly (Berth | null)[];
  /** The ship in hand, or else the one last put down. */
  selected: number | null;
  holding: boolean;
  /** Which of the held ship's cells is under the pointer. */
  grip: number;
  direction: Direction;
  cursor: Cell | null;
  report: { text: string; refused: boolean } | null;
}

export type PlacingAction =
  | { type: "pick"; ship: number; grip: number }
  | { type: "point"; cell: Cell | null }
  | { type: "press"; cell: Cell }
  | { type: "drop"; cell: Cell | null }
  | { type: "turn"; direction?: Direction }
  | { type: "release" }
  | { type: "arrange"; berths: readonly Berth[] }
  | { type: "clear" };

export function startPlacing(ruleset: Ruleset, berths: readonly (Berth | null)[]): Placing {
  const idle = { selected: null, holding: false, grip: 0, cursor: null, report: null };
  return holdNextDocked({ ...idle, ruleset, berths, direction: "across" });
}

export function reducePlacing(state: Placing, action: PlacingAction): Placing {
  switch (action.type) {
    case "pick":
      return pick(state, action.ship, action.grip);
    case "point":
      return { ...state, cursor: action.cell };
    case "press": {
      if (state.holding) return putDown(state, action.cell);
      const under = shipUnder(state, action.cell);
      return under ? pick(state, under.ship, under.grip) : state;
    }
    case "drop":
      // Whether or not it fits, a dragged ship leaves the hand.
      return letGo({ ...putDown(state, action.cell), cursor: null }, state.selected);
    case "turn":
      return turn(state, action.direction ?? (state.direction === "across" ? "down" : "across"));
    case "release":
      return letGo({ ...state, report: null }, state.selected);
    case "arrange":
      return reported(startPlacing(state.ruleset, action.berths), t("placing.random"));
    case "clear":
      return startPlacing(
        state.ruleset,
        state.berths.map(() => null),
      );
  }
}

export function shipUnder(state: Placing, cell: Cell): { ship: number; grip: number } | undefined {
  return state.berths
    .map((berth, ship) => ({ ship, grip: berth ? pointsOf(berth).map(cellAt).indexOf(cell) : -1 }))
    .find(({ grip }) => grip >= 0);
}

/** Where the held ship would lie if put down at the cell, and why it could not. */
export function previewAt(
  state: Placing,
  cell: Cell | null,
): { berth: Berth; fault: Fault | null } | null {
  const hull = state.holding && state.selected !== null && state.ruleset.fleet[state.selected];
  if (!hull || !cell) return null;
  const { direction, grip } = state;
  const berth = { ...hull, direction, ...along(pointOf(cell), direction, -grip) };
  return { berth, fault: faultBesideOthers(state, berth) };
}

function faultBesideOthers(state: Placing, berth: Berth): Fault | null {
  const others = state.berths.flatMap((each, ship) =>
    each && ship !== state.selected ? each : [],
  );
  return faultOf(state.ruleset, berth, others);
}

function pick(state: Placing, ship: number, grip: number): Placing {
  const direction = state.berths[ship]?.direction ?? state.direction;
  return { ...state, selected: ship, holding: true, grip, direction, report: null };
}

function letGo(state: Placing, selected: number | null): Placing {
  const berth = selected === null ? null : state.berths[selected];
  return { ...state, selected, holding: false, direction: berth?.direction ?? state.direction };
}

function holdNextDocked(state: Placing): Placing {
  const docked = state.berths.indexOf(null);
  return docked < 0 ? { ...state, holding: false } : pick(state, docked, 0);
}

function putDown(state: Placing, cell: Cell | null): Placing {
  const preview = previewAt(state, cell);
  if (!preview) return reported(state, t("placing.droppedOutside"), true);
  const { berth, fault } = preview;
  if (fault) return reported(state, faultText("refused", berth, fault), true);
  return reported(holdNextDocked({ ...moveTo(state, berth), cursor: null }), placedText(berth));
}

function turn(state: Placing, direction: Direction): Placing {
  const berth = state.selected === null ? null : state.berths[state.selected];
  const hovering = state.holding && state.cursor !== null;
  if (!berth || hovering || berth.direction === direction)
    return { ...state, direction, report: null };
  const turned = pivots(berth, direction)
    .map((stern) => ({ ...berth, ...stern, direction }))
    .find((each) => !faultBesideOthers(state, each));
  if (turned) return reported({ ...moveTo(state, turned), direction }, placedText(turned));
  // A ship in hand keeps the new direction for wherever it is put down next.
  const text = t("placing.noRoomToTurn", { ship: shipTerm(berth.type) });
  return reported(state.holding ? { ...state, direction } : state, text, true);
}

/** Every stern from which the turned ship would still cover one of its present cells. */
function pivots(berth: Berth, direction: Direction): Point[] {
  const points = pointsOf(berth);
  return points.flatMap((point) => points.map((_, back) => along(point, direction, -back)));
}

function moveTo(state: Placing, berth: Berth): Placing {
  return {
    ...state,
    berths: state.berths.map((each, ship) => (ship === state.selected ? berth : each)),
  };
}

function placedText(berth: Berth): string {
  const ship = shipTerm(berth.type);
  const [from, to] = [cellAt(berth), cellAt(along(berth, berth.direction, berth.length - 1))];
  return from === to
    ? t("placing.liesAt", { ship, cell: from })
    : t("placing.liesFromTo", { ship, from, to });
}

/** @param use `refused` is a sentence for the status line, and `trial` a note on a cell */
export function faultText(use: "refused" | "trial", berth: Berth, fault: Fault): string {
  const ship = shipTerm(berth.type);
  return fault.kind === "offGrid"
    ? t(`placing.${use}.offGrid`, { ship })
    : t(`placing.${use}.${fault.kind}`, { ship, other: shipTerm(fault.other.type) });
}

function reported(state: Placing, text: string, refused = false): Placing {
  return { ...state, report: { text, refused } };
}
