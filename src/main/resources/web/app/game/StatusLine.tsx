import { Clock } from "./Clock";

interface Props {
  /** What just happened. */
  news?: string;
  /** What to do now. */
  prompt: string;
  tone: "act" | "wait" | "trouble";
  deadline: number | null;
}

/** The one line that always says where the game stands. Screen readers hear each change of it. */
export function StatusLine({ news, prompt, tone, deadline }: Props) {
  return (
    <div className={`status-line ${tone}`}>
      <p id="status-line" className="grow" role="status">
        {news} <strong>{prompt}</strong>
      </p>
      {deadline !== null && <Clock deadline={deadline} />}
    </div>
  );
}
