import { useRef, useState } from "react";
import type { BoardInput } from "../board/Board";
import { socket } from "../client/connection";
import { complain } from "../client/toasts";
import { asRefusal } from "../protocol/refusal";
import type { Cell } from "../protocol/values";
import type { Waters } from "../rules/waters";
import { chooseCell } from "../state/aim";
import { mustFire } from "../state/gameFacts";
import type { Game } from "../state/games";

/** Another tab fired first, or the clock ran out: the game's own events will show which. */
const OVERTAKEN = new Set(["stale-turn", "game-over"]);

export interface Gunnery {
  input: BoardInput;
  pointed: Cell | null;
  marked: readonly Cell[];
  loaded: boolean;
  fire(): void;
}

/** Aiming and firing at the enemy's waters. */
export function useGunnery(game: Game, enemy: Waters): Gunnery {
  const { turn = 0, shots: due = 1 } = game.next ?? {};
  const [pointed, setPointed] = useState<Cell | null>(null);
  const [aim, setAim] = useState({ turn, cells: [] as readonly Cell[], away: false });
  const firedTurn = useRef(0);
  const marked = aim.turn === turn ? aim.cells : [];
  const ready = mustFire(game) && !(aim.turn === turn && aim.away);
  const isOpen = (cell: Cell) => ready && !enemy.shots.has(cell);

  function fire(cells: readonly Cell[]): void {
    if (firedTurn.current === turn) return;
    firedTurn.current = turn;
    setAim({ turn, cells, away: true });
    socket.request("game.fire", { game: game.game, turn, cells }).catch((error) => {
      if (OVERTAKEN.has(asRefusal(error).code)) return;
      firedTurn.current = 0;
      setAim({ turn, cells: [], away: false });
      complain(error);
    });
  }

  function onChoose(cell: Cell, byTouch: boolean): void {
    if (!isOpen(cell)) return;
    // Shaded water is a legal target but a wasted shot, so it too asks for a second click.
    const choice = chooseCell(marked, cell, due, byTouch || enemy.barren.has(cell));
    if (choice.fire) fire(choice.marked);
    else setAim({ turn, cells: choice.marked, away: false });
  }

  return {
    input: {
      onChoose,
      onPoint: setPointed,
      affords: (cell) => (isOpen(cell) ? "target" : undefined),
      chosen: marked,
    },
    pointed: pointed && isOpen(pointed) ? pointed : null,
    marked,
    loaded: ready && marked.length === due,
    fire: () => fire(marked),
  };
}
