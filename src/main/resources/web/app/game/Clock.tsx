import { useNow } from "../client/useNow";
import { clockText } from "../rules/words";

const LOW_MS = 8000;

/** Only shows the time: the server decides when it has run out. */
export function Clock({ deadline }: { deadline: number }) {
  const left = deadline - useNow();
  return (
    <span className={left < LOW_MS ? "clock low" : "clock"} role="timer" aria-label="Time left">
      {clockText(left)}
    </span>
  );
}
