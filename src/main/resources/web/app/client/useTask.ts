import { useRef, useState } from "react";
import { complain } from "./toasts";

/** Runs one piece of work at a time for a control, so that a double click acts once. */
export function useTask(
  onFailure: (error: unknown) => void = complain,
): [run: (work: () => Promise<unknown>) => void, busy: boolean] {
  const running = useRef(false);
  const [busy, setBusy] = useState(false);

  function run(work: () => Promise<unknown>): void {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    work()
      .catch(onFailure)
      .finally(() => {
        running.current = false;
        setBusy(false);
      });
  }

  return [run, busy];
}
