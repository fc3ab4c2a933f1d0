import { useState } from "react";
import type { BoardInput } from "../board/Board";
import { draftOf, keepDraft } from "../client/drafts";
import { sendMove, useSituation } from "../client/moves";
import { useStore } from "../client/store";
import { complain } from "../client/toasts";
import { keysPaused } from "../input/keyGuard";
import { asRefusal } from "../protocol/refusal";
import type { Cell } from "../protocol/values";
import type { Waters } from "../rules/waters";
import { chooseCell } from "../state/aim";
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
  const { may, sentCells } = useSituation(game);
  const [aim, setAim] = useState(() => draftOf(game).aim);
  const isOpen = (cell: Cell) => may.fire && !enemy.shots.has(cell);
  const marked = aim?.turn === turn ? aim.cells.filter(isOpen).slice(0, due) : [];

  // No crosshair invites a key press that would be ignored.
  const settling = useStore(keysPaused);
  const invites = (cell: Cell) => isOpen(cell) && !settling;

  function mark(cells: readonly Cell[]): void {
    setAim({ turn, cells });
    keepDraft(game, { aim: { turn, cells } });
  }

  function fire(cells: readonly Cell[]): void {
    // The stored marks stay, so that a reload before the shot has gone out does not lose them.
    setAim(undefined);
    sendMove(game.game, { type: "game.fire", turn, cells }).catch((error) => {
      if (!OVERTAKEN.has(asRefusal(error).code)) complain(error);
    });
  }

  function onChoose(cell: Cell, byTouch: boolean): void {
    if (!isOpen(cell)) return;
    // Shaded water is a legal target but a wasted shot, so it too asks for a second click.
    const choice = chooseCell(marked, cell, due, byTouch || enemy.barren.has(cell));
    if (choice.fire) fire(choice.marked);
    else mark(choice.marked);
  }

  return {
    input: {
      onChoose,
      onPoint: setPointed,
      affords: (cell) => (invites(cell) ? "target" : undefined),
      chosen: marked,
    },
    pointed: pointed && invites(pointed) ? pointed : null,
    marked: may.fire ? marked : sentCells,
    loaded: marked.length === due,
    fire: () => fire(marked),
  };
}
