import { useNow } from "../client/useNow";
import { clockText } from "../text/format";
import { t } from "../text/messages";

export const LOW_MS = 6000;

/** Only shows the time: the server decides when it has run out. */
export function Clock({ deadline }: { deadline: number }) {
  const left = deadline - useNow();
  return (
    <span
      className={left < LOW_MS ? "clock low" : "clock"}
      role="timer"
      aria-label={t("game.timeLeft")}
    >
      {clockText(left)}
    </span>
  );
}
