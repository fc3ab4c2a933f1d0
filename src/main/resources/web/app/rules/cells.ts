import type { Cell } from "../protocol/values";

export const SIZE = 10;
export const COLUMNS = [..."ABCDEFGHIJ"];

/** A place counted from A1, which may lie off the grid. */
export interface Point {
  x: number;
  y: number;
}

export function cellAt({ x, y }: Point): Cell {
  return `${COLUMNS[x]}${y + 1}`;
}

export function pointOf(cell: Cell): Point {
  return { x: COLUMNS.indexOf(cell.charAt(0)), y: Number(cell.slice(1)) - 1 };
}

export function onGrid({ x, y }: Point): boolean {
  return x >= 0 && x < SIZE && y >= 0 && y < SIZE;
}

/** Row by row from A1, the order of a heat map. */
export const ALL_CELLS: readonly Cell[] = Array.from({ length: SIZE * SIZE }, (_, index) =>
  cellAt({ x: index % SIZE, y: Math.floor(index / SIZE) }),
);

export function indexOf(cell: Cell): number {
  const { x, y } = pointOf(cell);
  return y * SIZE + x;
}

function offsetCells(cell: Cell, offsets: readonly (readonly [number, number])[]): Cell[] {
  const { x, y } = pointOf(cell);
  return offsets
    .map(([dx, dy]) => ({ x: x + dx, y: y + dy }))
    .filter(onGrid)
    .map(cellAt);
}

export function diagonalsOf(cell: Cell): Cell[] {
  return offsetCells(cell, [
    [-1, -1],
    [1, -1],
    [-1, 1],
    [1, 1],
  ]);
}

export function neighboursOf(cell: Cell): Cell[] {
  return [
    ...diagonalsOf(cell),
    ...offsetCells(cell, [
      [0, -1],
      [-1, 0],
      [1, 0],
      [0, 1],
    ]),
  ];
}
