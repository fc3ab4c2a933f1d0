import { useEffect, useState } from "react";
import { play } from "../sound/sounds";
import { t } from "../text/messages";
import { Clock, LOW_MS } from "./Clock";

interface Props {
  /** What just happened. */
  news?: string;
  /** What to do now. */
  prompt: string;
  tone: "act" | "wait" | "trouble";
  deadline: number | null;
}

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
export function StatusLine({ news, prompt, tone, deadline }: Props) {
  const hurry = useTimeWarning(tone === "wait" ? null : deadline);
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
      {deadline !== null && <Clock deadline={deadline} />}
    </div>
  );
}
