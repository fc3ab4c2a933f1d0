import type { Cell } from "../protocol/values";
import { cellAt, onGrid, type Point, pointOf, SIZE } from "../rules/cells";

const LAST = SIZE - 1;

const MOVES: Record<string, (from: Point) => Point> = {
  ArrowLeft: ({ x, y }) => ({ x: x - 1, y }),
  ArrowRight: ({ x, y }) => ({ x: x + 1, y }),
  ArrowUp: ({ x, y }) => ({ x, y: y - 1 }),
  ArrowDown: ({ x, y }) => ({ x, y: y + 1 }),
  Home: ({ y }) => ({ x: 0, y }),
  End: ({ y }) => ({ x: LAST, y }),
  PageUp: ({ x }) => ({ x, y: 0 }),
  PageDown: ({ x }) => ({ x, y: LAST }),
};

/** Where a key takes the focus in a grid, or null for a key that does not move it. */
export function cellAfterKey(cell: Cell, key: string): Cell | null {
  const to = MOVES[key]?.(pointOf(cell));
  if (!to) return null;
  return onGrid(to) ? cellAt(to) : cell;
}
