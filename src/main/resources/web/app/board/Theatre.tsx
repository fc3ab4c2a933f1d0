import { type ReactNode, useEffect, useRef, useState } from "react";
import { Icon } from "../design/Icon";
import type { Pair } from "../protocol/values";
import { t } from "../text/messages";

export interface Side {
  label: string;
  plate: ReactNode;
  board: ReactNode;
  /** The next shot falls here. */
  underFire?: boolean;
}

interface Props {
  sides: Pair<Side>;
  /** Which side a phone shows large, unless the viewer has swapped them. */
  featured: 0 | 1;
  /** A new value undoes the viewer's swap. */
  resetKey?: unknown;
  /** How many hints lie on the featured board. A new one brings that board into view. */
  hints?: number;
  children?: ReactNode;
}

/** Two boards: side by side where there is room, and one large and one small on a phone. */
export function Theatre({ sides, featured, resetKey, hints = 0, children }: Props) {
  const [swap, setSwap] = useState<{ large: number; resetKey: unknown }>();
  if (swap && swap.resetKey !== resetKey) setSwap(undefined);
  const large = swap?.large ?? featured;
  const hintsBefore = useRef(hints);

  useEffect(() => {
    if (hints > hintsBefore.current) {
      setSwap(undefined);
      scrollTo(0, 0);
    }
    hintsBefore.current = hints;
  }, [hints]);

  return (
    <div className="theatre">
      {sides.map(({ label, plate, board, underFire }, index) => (
        <div
          // biome-ignore lint/suspicious/noArrayIndexKey: left and right, whose labels may be equal
          key={index}
          className={`side ${index === 0 ? "left" : "right"} ${index === large ? "large" : "small"}`}
        >
          {plate}
          <div className={underFire ? "side-chart under-fire" : "side-chart"}>
            {board}
            <button
              type="button"
              className="side-enlarge"
              aria-label={t("board.enlarge", { label })}
              onClick={() => setSwap({ large: index, resetKey })}
            >
              <Icon name="expand" />
            </button>
          </div>
        </div>
      ))}
      <div className="theatre-controls">{children}</div>
    </div>
  );
}
