import { useEffect, useState } from "react";
import { play } from "../sound/sounds";
import type { Situation } from "../state/situation";
import { t } from "../text/messages";
import { Clock, LOW_MS } from "./Clock";

type Props = Pick<Situation, "prompt" | "tone" | "clock"> & { news?: string };

/** Whether the player's own time is nearly out. It sounds too, for whoever is not looking. */
function useTimeWarning(deadline: number | null): boolean {
  const [warnedOf, setWarnedOf] = useState<number>();
  useEffect(() => {
    if (deadline === null) return;
    const timer = setTimeout(
      () => {
        setWarnedOf(deadline);
        play("alarm");
      },
      deadline - LOW_MS - Date.now(),
    );
    return () => clearTimeout(timer);
  }, [deadline]);
  return warnedOf === deadline;
}

/** The one line that always says where the game stands. Screen readers hear each change of it. */
export function StatusLine({ news, prompt, tone, clock }: Props) {
  const hurry = useTimeWarning(tone === "wait" || clock === "held" ? null : clock);
  return (
    <div className={`status-line ${tone}`}>
      <p id="status-line" className="grow" role="status">
        {news} <strong>{prompt}</strong>
      </p>
      {hurry && (
        <span className="unseen" role="alert">
          {t("game.hurry")}
        </span>
      )}
      {clock === "held" && <span className="clock">{t("game.clockHeld")}</span>}
      {typeof clock === "number" && <Clock deadline={clock} />}
    </div>
  );
}
