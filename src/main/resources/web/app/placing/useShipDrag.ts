import {
  type Dispatch,
  type PointerEvent as ReactPointerEvent,
  useEffect,
  useRef,
  useState,
} from "react";
import { cellOf } from "../board/Board";
import type { Point } from "../rules/cells";
import type { PlacingAction } from "../state/placing";

/** Less movement than this is a click or a tap. */
const DRAG_AFTER_PX = 8;

/** Turns a mouse's or a finger's drag into placing actions. */
export function useShipDrag(dispatch: Dispatch<PlacingAction>) {
  const [pointer, setPointer] = useState<Point | null>(null);
  const gesture = useRef<AbortController>();
  useEffect(() => () => gesture.current?.abort(), []);

  function grab(ship: number, grip: number, down: ReactPointerEvent): void {
    if (!down.isPrimary || down.button !== 0) return;
    gesture.current?.abort();
    gesture.current = new AbortController();
    const options = { signal: gesture.current.signal };
    // A touch keeps the target it began on, so the cell has to be looked up by position.
    const cellUnder = (event: PointerEvent) =>
      cellOf(document.elementFromPoint(event.clientX, event.clientY));
    let dragging = false;

    function move(event: PointerEvent): void {
      if (!event.isPrimary) return;
      if (!dragging) {
        if (Math.hypot(event.clientX - down.clientX, event.clientY - down.clientY) < DRAG_AFTER_PX)
          return;
        dragging = true;
        dispatch({ type: "pick", ship, grip });
      }
      setPointer({ x: event.clientX, y: event.clientY });
      dispatch({ type: "point", cell: cellUnder(event) });
    }

    function end(event: PointerEvent): void {
      if (!event.isPrimary) return;
      gesture.current?.abort();
      setPointer(null);
      if (!dragging) return;
      swallowClick();
      dispatch(
        event.type === "pointerup" ? { type: "drop", cell: cellUnder(event) } : { type: "release" },
      );
    }

    addEventListener("pointermove", move, options);
    addEventListener("pointerup", end, options);
    addEventListener("pointercancel", end, options);
  }

  return { grab, pointer };
}

/** A short drag is also a click to the browser, which would pick the ship up again. */
function swallowClick(): void {
  const done = new AbortController();
  const options = { capture: true, once: true, signal: done.signal };
  addEventListener("click", (event) => event.stopPropagation(), options);
  for (const next of ["pointerdown", "keydown"])
    addEventListener(next, () => done.abort(), options);
}
